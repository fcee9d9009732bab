import { cancelTween, cancelTweens, getTweenState } from 'bitecs-tween'
import { createSchemeLibrary, loadSchemes, playAnimation, playEffect } from 'bitecs-tween/scheme'
import { byId, setPressed } from '../shell/dom'
import { showFault } from './editor'
import ui from './ui.xml?scheme'
import { addWidget, FRAMES, pointOf, resetWidget, spawnSingle, Widget, world } from './widgets'

const panel = addWidget(byId('window'))
const chat = addWidget(byId('chat'))
let isOpen = true
let coins = 0
let glow: number | undefined

// #region shown
export const library = createSchemeLibrary({
  fields: Object.fromEntries(Object.keys(Widget).map((name) => [name, [Widget, name] as const])),
  spawn: (_world, single) => spawnSingle(single),
  frameCount: () => FRAMES,
  onEvent: (_world, _eid, name) => name === 'collected' && countCoin(),
  onWarning: showFault,
})
loadSchemes(library, [ui]) // import ui from './ui.xml?scheme'

const playWindow = (): number => playEffect(world, panel, library, isOpen ? 'open' : 'close')
const playAlert = (): number => playEffect(world, chat, library, 'alert')
const playGlow = (): number => playAnimation(world, library, 'glow')
export const dropLoot = (): number => playAnimation(world, library, 'loot', { to: pointOf('bag') })
// #endregion

function countCoin(): void {
  byId('bag').textContent = String(++coins % 1000)
}

/** An edited effect may leave a widget anywhere, so each starts from its place. */
function bringBack(eid: number): void {
  cancelTweens(world, eid)
  resetWidget(eid)
}

export function toggleWindow(): void {
  isOpen = !isOpen
  byId('play-window').textContent = `${isOpen ? 'Close' : 'Open'} the window`
  bringBack(panel)
  playWindow()
}

export function shakeChat(): void {
  bringBack(chat)
  playAlert()
}

export function isGlowWanted(): boolean {
  return byId('play-glow').ariaPressed === 'true'
}

/** A glow that is playing goes on. The library itself restarts it when its definition changes. */
export function setGlow(isWanted: boolean): void {
  setPressed(byId('play-glow'), isWanted)
  if (glow !== undefined && !isWanted) cancelTween(world, glow)
  if (isWanted && (glow === undefined || getTweenState(world, glow) === 'ended')) glow = playGlow()
}
