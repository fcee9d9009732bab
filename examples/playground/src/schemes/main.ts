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
import { watchAutoplay } from '../shell/autoplay'
import { byId, element, messageOf, onClick } from '../shell/dom'
import { showListing } from '../shell/listing'
import { runWorld } from '../shell/loop'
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

function load(text: string): void {
  showProblems([])
  // #region shown
  // At each keystroke. A load that fails leaves the library as it was.
  try {
    loadScheme(library, text, { file: ui.file })
  } catch (error) {
    if (!(error instanceof SchemeError)) throw error
    showProblems(error.problems)
  }
  // #endregion
  listFile()
  attempt(() => setGlow(isGlowWanted()))
}

let onDisk: unknown

/** The Vite plugin changes `ui` in place when the file is saved. */
function followDisk(): void {
  if (ui.source === onDisk) return
  onDisk = ui.source
  setSource(String(onDisk))
  load(String(onDisk))
}

configureTweens(world, { onError: (error) => showFault(messageOf(error)) })
addClock(world, 'autoplay')
const tour = [dropLoot, shakeChat, dropLoot, toggleWindow, toggleWindow].flatMap((play) => [
  call(play),
  wait(0.9),
])
// Without the delay, the first call would be made even on a paused clock.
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
onEdit(load)
followDisk()
showListing('code', effectsSource, mainSource)
runWorld(world, { Widget }, () => {
  followDisk()
  drawWidgets()
})
