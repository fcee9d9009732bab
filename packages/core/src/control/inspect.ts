import type { TweenWorld } from '../base/tween-world'
import { waitsForTime } from '../engine/move'
import { runtimeOf } from '../engine/runtime-of'
import type { Runtime } from '../runtime/runtime'
import type { EndedTweens } from '../state/endings'
import { ownsTween } from '../state/entity-tweens'
import { slotOf } from '../state/handles'
import { Flag, State } from '../state/status'
import { timeOf } from './retime'
import { ownedBy } from './select'

/**
 * What a tween is doing, as `getTweenState` tells it.
 *
 * @example
 * const isOver = (state: TweenState) => state === 'resting' || state === 'ended'
 */
export type TweenState = 'waiting' | 'delayed' | 'playing' | 'paused' | 'resting' | 'ended'

/**
 * Whether an entity owns a tween that is running, paused or waiting.
 *
 * @example
 * if (!isTweening(world, eid)) playTween(world, eid, idle)
 */
export function isTweening(world: TweenWorld, eid: number): boolean {
  const runtime = runtimeOf(world)
  const { entities, entityTweens, ecs, tweens } = runtime
  entities.checkId('eid', eid)
  if (!entities.isWatched(eid) || !ownsTween(entityTweens, eid & ecs.indexMask)) return false
  return (
    runtime.deferred.length === 0 ||
    ownedBy(runtime, eid, undefined).some((slot) => !tweens.is(slot, Flag.Resting))
  )
}

/**
 * What a tween is doing. `waiting` is for its turn in a queue, and `resting` is at an end, with `keep`.
 *
 * @example
 * if (getTweenState(world, hover) === 'resting') restartTween(world, hover)
 */
export function getTweenState(world: TweenWorld, handle: number): TweenState {
  const runtime = runtimeOf(world)
  const slot = slotOf(runtime.tweens, handle)
  return slot === 0 ? 'ended' : stateOf(runtime, slot)
}

export function stateOf(runtime: Runtime, slot: number): Exclude<TweenState, 'ended'> {
  const { tweens } = runtime
  if (tweens.is(slot, Flag.Resting)) return 'resting'
  if (tweens.is(slot, Flag.Paused | Flag.Gated)) return 'paused'
  const state = tweens.state(slot)
  return state === State.Waiting
    ? 'waiting'
    : state === State.Delayed && !waitsForTime(runtime, slot)
      ? 'delayed'
      : 'playing'
}

/**
 * A tween's own time in seconds, as `seekTween` takes it. 0 before it starts, and NaN once it has ended.
 *
 * @example
 * seekTween(world, cutScene, getTweenTime(world, cutScene) - 5)
 */
export function getTweenTime(world: TweenWorld, handle: number): number {
  const runtime = runtimeOf(world)
  const slot = slotOf(runtime.tweens, handle)
  return slot === 0 ? Number.NaN : timeOf(runtime, slot)
}

/**
 * A tween's time as a share of its length, from 0 to 1. 0 if it is endless, and NaN once it has ended.
 *
 * @example
 * bar.width = 200 * getTweenProgress(world, reload)
 */
export function getTweenProgress(world: TweenWorld, handle: number): number {
  const runtime = runtimeOf(world)
  const slot = slotOf(runtime.tweens, handle)
  return slot === 0 ? Number.NaN : progressOf(runtime, slot)
}

export function progressOf(runtime: Runtime, slot: number): number {
  const { tweens, arena } = runtime
  if (tweens.state(slot) < State.Playing) return 0
  const length = arena.words[tweens.block(slot)]
  return length > 0 ? Math.max(timeOf(runtime, slot), 0) / length : Number(!tweens.is(slot, Flag.Reversed))
}

/**
 * The tweens that ended in the last tick, and in each `stepClock` since the list was last read, for a system that
 * does without callbacks. The next tick overwrites them, and may replace the arrays.
 *
 * @example
 * const { count, eid, ending } = getEndedTweens(world)
 * for (let i = 0; i < count; i++) if (ENDINGS[ending[i]] === 'completed') land(eid[i])
 */
export function getEndedTweens(world: TweenWorld): EndedTweens {
  return runtimeOf(world).endings
}
