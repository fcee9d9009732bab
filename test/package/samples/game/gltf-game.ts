// The game of the samples for glTF, in which `document` is not the page.
import { makeDocument, makeGame as makePlainGame } from './game.js'

export const makeGame = () => ({ ...makePlainGame(), document: makeDocument() })
