import type { TweenState } from '../control/inspect'
import { isPoised } from '../tweens/move'
import { Flag, State } from '../tweens/status'
import { runtimeOf } from '../world/runtime'
import type { TweenWorld } from '../world/tween-world'

/**
 * How many tweens are in each state of `getTweenState`, and their `total`.
 *
 * @example
 * const isBusy = ({ playing, delayed }: TweenCounts) => playing + delayed > 0
 */
export type TweenCounts = Record<Exclude<TweenState, 'ended'> | 'total', number>

const KEYS = ['total', 'playing', 'delayed', 'waiting', 'paused', 'resting']

enum Tally {
  Total = 0,
  Playing = 1,
  Delayed = 2,
  Waiting = 3,
  Paused = 4,
  Resting = 5,
}

/**
 * Counts a world's tweens, in one pass over them.
 *
 * @example
 * const { total, playing, waiting } = countTweens(world)
 */
export function countTweens(world: TweenWorld): TweenCounts {
  const runtime = runtimeOf(world)
  const { tweens } = runtime
  const tallies = KEYS.map(() => 0)
  for (let slot = 1; slot <= tweens.used; slot++) {
    if (!tweens.isLive(slot) || tweens.is(slot, Flag.Child | Flag.Cancelling)) continue
    const state = tweens.state(slot)
    tallies[Tally.Total]++
    if (tweens.is(slot, Flag.Resting)) tallies[Tally.Resting]++
    else if (tweens.is(slot, Flag.Paused | Flag.Gated)) tallies[Tally.Paused]++
    else if (state === State.Waiting) tallies[Tally.Waiting]++
    else tallies[state === State.Delayed && !isPoised(runtime, slot) ? Tally.Delayed : Tally.Playing]++
  }
  // Keyed by strings, which the build does not shorten.
  return Object.fromEntries(KEYS.map((key, place) => [key, tallies[place]])) as TweenCounts
}
