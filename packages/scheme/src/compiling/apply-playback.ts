import { type Action, repeat, role, sequence, timeline, wait } from 'bitecs-tween'
import type { Place } from '../problems/place'
import type { Node, Playback } from '../reading/tree'
import { lengthOf, type Piece } from './piece'
import type { Unit } from './unit'

export function applyPlayback(
  { playback, place }: Node,
  pass: Piece | undefined,
  unit: Unit,
): Piece | undefined {
  return playback && pass ? wrap(pass, playback, place, unit) : pass
}

/** From the inside out: repeats, role, label and delay. */
function wrap(pass: Piece, playback: Playback, place: Place, unit: Unit): Piece | undefined {
  const { times, yoyo, accumulate, label } = playback
  const gap = unit.sourceOf(playback.gap ?? 0)
  const delay = unit.sourceOf(playback.delay ?? 0)
  unit.facts.hasRoles ||= playback.role !== undefined

  const build = (start?: Action): Action => {
    let action = pass.build(start)
    if (times > 1) action = repeat(action, { times, yoyo, gap, accumulate })
    if (playback.role !== undefined) action = role(playback.role, action)
    if (label !== undefined) action = timeline({ action, label })
    return delay === 0 ? action : sequence(wait(delay), action)
  }
  const period = pass.length + lengthOf(gap)
  const isEndless = times === Infinity || pass.length === Infinity
  const length = isEndless ? Infinity : lengthOf(delay) + (times > 1 ? (times - 1) * period : 0) + pass.length
  const piece = { length, isBounded: pass.isBounded || length !== 0, build }
  const mayBeRefused = period === 0 || accumulate || label !== undefined
  return mayBeRefused ? unit.buildNow(place, piece) : piece
}
