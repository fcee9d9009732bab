import { repeat, role, timeline, wait } from 'bitecs-tween'
import type { Amount } from '../reading/attributes'
import type { Node, Playback } from '../reading/tree'
import { join, type Piece } from './piece'
import type { Unit } from './unit'

/** From the inside out: repeats, role, label and delay. */
export function applyPlayback(
  { playback, place }: Node,
  piece: Piece | undefined,
  unit: Unit,
): Piece | undefined {
  if (!playback || !piece) return piece
  return unit.guard(place, () => {
    const { times, label, delay } = playback
    let { action, length, isBounded } = times === 1 ? piece : repeated(piece, playback, unit)
    if (playback.role !== undefined) action = role(playback.role, action)
    if (label !== undefined) action = timeline({ action, label })
    if (delay === undefined) return { action, length, isBounded }
    const pause = {
      action: wait(unit.sourceOf(delay)),
      length: lengthOf(delay, unit),
      isBounded: delay !== 0,
    }
    return join([pause, { action, length, isBounded }], true)
  })
}

function repeated(pass: Piece, { times, yoyo, gap = 0, accumulate }: Playback, unit: Unit): Piece {
  const action = repeat(pass.action, { times, yoyo, gap: unit.sourceOf(gap), accumulate })
  const isEndless = times === Infinity || pass.length === Infinity
  const length = isEndless ? Infinity : (times - 1) * (pass.length + lengthOf(gap, unit)) + pass.length
  return { action, length, isBounded: pass.isBounded || length !== 0 }
}

function lengthOf(amount: Amount, unit: Unit): number {
  const source = unit.sourceOf(amount)
  return typeof source === 'number' ? source : Number.NaN
}
