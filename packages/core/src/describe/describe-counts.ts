import type { TweenWorld } from '../base/tween-world'
import { stateOf, type TweenState } from '../control/inspect'
import { runtimeOf } from '../engine/runtime-of'
import { Flag } from '../state/status'

/**
 * How many tweens are in each state of `getTweenState`, and their `total`.
 *
 * @example
 * const isBusy = ({ playing, delayed }: TweenCounts) => playing + delayed > 0
 */
export type TweenCounts = Record<Exclude<TweenState, 'ended'> | 'total', number>

/**
 * Counts a world's tweens, in one pass over them.
 *
 * @example
 * const { total, playing, waiting } = countTweens(world)
 */
export function countTweens(world: TweenWorld): TweenCounts {
  const runtime = runtimeOf(world)
  const { tweens } = runtime
  const counts = { total: 0, playing: 0, delayed: 0, waiting: 0, paused: 0, resting: 0 }
  for (let slot = 1; slot <= tweens.used; slot++) {
    if (!tweens.isLive(slot) || tweens.is(slot, Flag.Child | Flag.Cancelling)) continue
    counts.total++
    counts[stateOf(runtime, slot)]++
  }
  return counts
}
