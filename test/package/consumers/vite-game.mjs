import { createSchemeLibrary, listDefinitions, loadSchemes } from 'bitecs-tween/scheme'
import ui from './ui.xml?scheme'

const library = createSchemeLibrary({ fields: { alpha: [{ alpha: [] }, 'alpha'] } })
loadSchemes(library, [ui])
console.log(listDefinitions(library)[0].id)
