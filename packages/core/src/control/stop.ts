import type { TweenWorld } from '../base/tween-world'
import { cancel } from '../engine/end'
import { finish } from '../engine/move'
import { runtimeOf } from '../engine/runtime-of'
import type { Runtime } from '../runtime/runtime'
import { Flag, State } from '../state/status'
import { type Handles, ownedBy, performOnEach, slotsOf } from './select'

function cancelEach(runtime: Runtime, slots: number[]): boolean {
  // Called from a source or an accessor, the work must wait. The tweens count as gone meanwhile.
  if (runtime.busy) for (const slot of slots) runtime.tweens.raise(slot, Flag.Cancelling)
  return performOnEach(runtime, slots, cancel)
}

function finishEach(runtime: Runtime, slots: number[]): boolean {
  const active = slots.filter((slot) => !runtime.tweens.is(slot, Flag.Resting))
  return performOnEach(runtime, active, finish)
}

/**
 * Stops a tween where it is, be it running, waiting or resting. False if it had ended.
 *
 * @example
 * const blink = playTween(world, eid, repeat(flash))
 * cancelTween(world, blink)
 */
export function cancelTween(world: TweenWorld, handle: Handles): boolean {
  const runtime = runtimeOf(world)
  return cancelEach(runtime, slotsOf(runtime, handle))
}

/**
 * Stops all the tweens that an entity owns, or those that move a field of `component`. False if it had none.
 *
 * @example
 * cancelTweens(world, stunned, Position)
 */
export function cancelTweens(world: TweenWorld, eid: number, component?: object): boolean {
  const runtime = runtimeOf(world)
  return cancelEach(runtime, ownedBy(runtime, eid, component))
}

/**
 * Stops every tween in a world. False if there were none.
 *
 * @example
 * cancelAllTweens(world) // before loading the next level
 */
export function cancelAllTweens(world: TweenWorld): boolean {
  const runtime = runtimeOf(world)
  const { tweens } = runtime
  const slots = Array.from({ length: tweens.used }, (_, i) => i + 1)
  const live = slots.filter((slot) => tweens.isLive(slot) && !tweens.is(slot, Flag.Child | Flag.Cancelling))
  return cancelEach(runtime, tweens.inOrderMade(live))
}

/**
 * Jumps a running or waiting tween to the end that it is heading for. It completes, after the calls it
 * had left. False if it had ended or is resting.
 *
 * @example
 * if (skipPressed) finishTween(world, intro)
 */
export function finishTween(world: TweenWorld, handle: Handles): boolean {
  const runtime = runtimeOf(world)
  return finishEach(runtime, slotsOf(runtime, handle))
}

/**
 * Finishes all the tweens that an entity owns, or those that move a field of `component`: those that have
 * started, and then the rest, each in the order they were made. False if it had none.
 *
 * @example
 * finishTweens(world, dialog)
 */
export function finishTweens(world: TweenWorld, eid: number, component?: object): boolean {
  const runtime = runtimeOf(world)
  const slots = ownedBy(runtime, eid, component)
  const started = slots.filter((slot) => runtime.tweens.state(slot) >= State.Playing)
  return finishEach(runtime, [...started, ...slots])
}
