import { countTweens, finishTweens, pauseClock, resumeClock } from 'bitecs-tween'
import { isAutoplayOn } from '../shell/autoplay'
import { requireWebGl } from '../shell/canvas'
import { byId, onClick, setPressed, setText } from '../shell/dom'
import { showListing } from '../shell/listing'
import { advance, everyFrame, offerToInspector } from '../shell/loop'
import actionsSource from './actions.ts?raw'
import { watchCursor } from './cursor'
import { GEM_NAMES } from './gems'
import { isRewinding, recordMove, recordTick, rewindSystem, startRewind } from './history'
import historySource from './history.ts?raw'
import { bomb, deal, matchSystem, swap } from './play'
import playSource from './play.ts?raw'
import { findMove } from './rules'
import { board, cells, columnOf, Position, rowOf, Score, Sprite, world } from './state'
import { createView } from './view'

const canvas = byId('board', HTMLCanvasElement)
const cursor = watchCursor(canvas, trySwap)
let isPaused = false

const tell = (message: string): void => setText(byId('status'), message)

function makeMove(move: () => string): void {
  if (isPaused || isRewinding()) return
  recordMove()
  tell(move())
}

function trySwap(a: number, b: number): void {
  makeMove(() => (swap(a, b) ? 'A match.' : 'That makes no match.'))
}

function playForMe(): void {
  const move = findMove()
  if (move) trySwap(...move)
}

function dropBomb(): void {
  makeMove(() => {
    bomb(cursor.cell)
    return 'Boom.'
  })
}

function togglePause(): void {
  isPaused = !isPaused
  setPressed(byId('pause'), isPaused)
  for (const id of ['move', 'bomb']) byId(id).ariaDisabled = String(isPaused)
  tell(isPaused ? 'Paused.' : 'Playing.')
}

function rewind(): void {
  tell(startRewind() ? 'One move back.' : 'There is no move to take back.')
}

function tick(dt: number): void {
  // A snapshot holds the clock's pause too, so a rewind would undo it if it were set only once.
  if (isPaused) pauseClock(world, 'default')
  else resumeClock(world, 'default')
  if (!isPaused && countTweens(world).total > 0) recordTick(dt)
  advance(world, dt)
  if (!isPaused) matchSystem()
}

const SHORTCUTS: Partial<Record<string, () => void>> = { b: dropBomb, p: togglePause, r: rewind }
addEventListener('keydown', ({ key, ctrlKey, metaKey, altKey, repeat }) => {
  if (!(ctrlKey || metaKey || altKey || repeat)) SHORTCUTS[key.toLowerCase()]?.()
})
canvas.addEventListener('keyup', ({ key }) => {
  if (!key.startsWith('Arrow')) return
  const { cell } = cursor
  tell(`Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}: ${GEM_NAMES[Sprite.kind[cells[cell]]]}.`)
})
onClick('move', playForMe)
onClick('bomb', dropBomb)
onClick('pause', togglePause)
onClick('rewind', rewind)

function start(draw: () => void): void {
  deal()
  if (!isAutoplayOn()) for (const piece of cells) finishTweens(world, piece)
  tell('Line up three of a kind.')
  offerToInspector(world, { Position, Sprite, Score })
  everyFrame((dt) => {
    if (isRewinding()) rewindSystem(isAutoplayOn() ? dt : Infinity)
    else tick(dt)
    setText(byId('score'), Score.shown[board].toLocaleString('en'))
    draw()
  })
}

showListing('code', actionsSource, playSource, historySource)
// No top-level await: PixiJS loads parts of itself on demand, and they would wait for this module for ever.
if (requireWebGl(canvas)) createView(canvas, cursor).then(start)
