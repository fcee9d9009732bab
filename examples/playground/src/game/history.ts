import { addComponent, addEntity, entityExists, query, removeEntity } from 'bitecs'
import { restoreTweens, snapshotTweens, type TweenSnapshot } from 'bitecs-tween'
import { ARRAYS, Position, Sprite, world } from './state'

/** Of motion, that can be taken back. */
const MOST_SECONDS = 15

/** Ticks that come faster share a moment, so that a faster display takes no more memory. */
const SHORTEST_MOMENT = 1 / 90

/** Rewinding runs this many times as fast as playing. */
const REWIND_SPEED = 2

interface Moment {
  sprites: number[]
  arrays: ArrayLike<number>[]
  tweens: TweenSnapshot
  /** Until the next moment. 0 marks the one before a move, where a rewind stops. */
  seconds: number
}

const moments: Moment[] = []
let movesToUndo = 0
let owed = 0

/** bitECS cannot be asked for an id, so entities are made until those that are wanted have come up. */
function restoreSprites(wanted: number[]): void {
  const present = Array.from(query(world, [Sprite]))
  for (const eid of wanted) while (!entityExists(world, eid)) present.push(addEntity(world))
  for (const eid of present) if (!wanted.includes(eid)) removeEntity(world, eid)
  for (const eid of wanted) for (const component of [Position, Sprite]) addComponent(world, eid, component)
}

// #region shown
function record(seconds: number): void {
  const sprites = Array.from(query(world, [Sprite]))
  const arrays = ARRAYS.map((array) => array.slice())
  moments.push({ sprites, arrays, tweens: snapshotTweens(world), seconds })
}

function goBackTo({ sprites, arrays, tweens }: Moment): void {
  restoreSprites(sprites)
  for (const [place, array] of ARRAYS.entries()) array.set(arrays[place])
  restoreTweens(world, tweens)
}
// #endregion

/** Call it before each move of the player's. */
export function recordMove(): void {
  record(0)
}

/** Call it before each tick in which something moves. */
export function recordTick(dt: number): void {
  const last = moments.at(-1)
  if (dt === 0 || !last) return
  if (last.seconds > 0 && last.seconds < SHORTEST_MOMENT) last.seconds += dt
  else record(dt)
  if (moments.reduce((sum, { seconds }) => sum + seconds, 0) <= MOST_SECONDS) return
  // The oldest move goes as a whole, so that a rewind always has a place to stop.
  const next = moments.findIndex(({ seconds }, place) => place > 0 && seconds === 0)
  moments.splice(next < 0 ? 1 : 0, next < 0 ? 1 : next)
}

/** False if there is no move left to take back. */
export function startRewind(): boolean {
  if (movesToUndo >= moments.filter(({ seconds }) => seconds === 0).length) return false
  movesToUndo++
  return true
}

export function isRewinding(): boolean {
  return movesToUndo > 0
}

export function rewindSystem(dt: number): void {
  let reached: Moment | undefined
  for (owed += dt * REWIND_SPEED; owed > 0 && movesToUndo > 0; ) {
    reached = moments.pop() as Moment
    owed -= reached.seconds
    if (reached.seconds === 0) movesToUndo--
  }
  if (movesToUndo === 0) owed = 0
  if (reached) goBackTo(reached)
}
