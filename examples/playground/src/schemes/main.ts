import {
  addClock,
  call,
  configureTweens,
  pauseClock,
  playTween,
  repeat,
  resumeClock,
  sequence,
  wait,
} from 'bitecs-tween'
import { listDefinitions, loadScheme, SchemeError } from 'bitecs-tween/scheme'
import { isLeftAlone, watchAutoplay } from '../shell/autoplay'
import { byId, element, messageOf, onClick } from '../shell/dom'
import { showListing } from '../shell/listing'
import { runWorld } from '../shell/loop'
import { recall, remember } from '../shell/memory'
import { onEdit, setSource, showFault, showProblems } from './editor'
import { dropLoot, isGlowWanted, library, setGlow, shakeChat, toggleWindow } from './effects'
import effectsSource from './effects.ts?raw'
import mainSource from './main.ts?raw'
import ui from './ui.xml?scheme'
import { drawWidgets, Widget, world } from './widgets'

/** A file that loads may still ask for what this page does not give, such as a `$value`. */
function attempt(play: () => unknown): void {
  try {
    play()
  } catch (error) {
    showFault(messageOf(error))
  }
}

function showDuration(seconds: number): string {
  if (Number.isNaN(seconds)) return 'known when it plays'
  return seconds === Infinity ? 'endless' : `${seconds.toFixed(2)} s`
}

function listFile(): void {
  const items = listDefinitions(library).map(({ id, desc, duration }) => {
    return element(
      'li',
      '',
      element('code', '', id),
      [desc, showDuration(duration)].filter(Boolean).join(' · '),
    )
  })
  byId('definitions').replaceChildren(...items.slice(0, 200))
}

let lastGood = ''

function load(text: string): void {
  showProblems([])
  // #region shown
  // At each keystroke. A load that fails leaves the library as it was.
  try {
    loadScheme(library, text, { file: ui.file })
    if (listDefinitions(library).length > 0) lastGood = text
    else keepLastGood()
  } catch (error) {
    if (!(error instanceof SchemeError)) throw error
    showProblems(error.problems)
  }
  // #endregion
  listFile()
  attempt(() => setGlow(isGlowWanted()))
}

/** A file without effects is valid, but is hardly what is meant here. */
function keepLastGood(): void {
  loadScheme(library, lastGood, { file: ui.file })
  showProblems([{ line: 1, column: 1, cause: 'The file has no effects.' }])
}

function edit(text: string): void {
  load(text)
  remember('scheme', JSON.stringify({ onDisk, lastGood, text }))
}

function replaceSource(text: string): void {
  setSource(text)
  edit(text)
}

let onDisk: unknown

/** The Vite plugin changes `ui` in place when the file is saved. An edit of an earlier file is then dropped. */
function followDisk(): void {
  if (ui.source === onDisk) return
  onDisk = ui.source
  const draft: Partial<Record<string, string>> = JSON.parse(recall('scheme') ?? '{}')
  const { lastGood = String(onDisk), text = lastGood } = draft.onDisk === onDisk ? draft : {}
  setSource(lastGood)
  load(lastGood)
  if (text !== lastGood) replaceSource(text)
}

configureTweens(world, { onError: (error) => showFault(messageOf(error)) })
addClock(world, 'autoplay')
const tour = [dropLoot, shakeChat, dropLoot, toggleWindow, toggleWindow].flatMap((play) => [
  call(() => isLeftAlone(world) || play()),
  wait(0.9),
])
playTween(world, 0, repeat(sequence(...tour)), { clock: 'autoplay', delay: 0.3 })
watchAutoplay((isOn) => {
  if (isOn) resumeClock(world, 'autoplay')
  else pauseClock(world, 'autoplay')
  attempt(() => setGlow(isOn))
})

onClick('play-window', () => attempt(toggleWindow))
onClick('play-loot', () => attempt(dropLoot))
onClick('play-chat', () => attempt(shakeChat))
onClick('play-glow', () => attempt(() => setGlow(!isGlowWanted())))
onClick('revert', () => replaceSource(String(onDisk)))
onEdit(edit)
followDisk()
showListing('code', effectsSource, mainSource)
runWorld(world, { Widget }, () => {
  followDisk()
  drawWidgets()
})
