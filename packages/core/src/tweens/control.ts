import { type Runtime, runtimeOf } from '../world/runtime'
import type { TweenWorld } from '../world/tween-world'
import { cancel } from './end'
import { finish } from './move'
import { State } from './tween-table'

/** The index of an entity that owns tweens, or −1. */
function homeOf(runtime: Runtime, eid: number): number {
  runtime.watcher.checkId('eid', eid)
  const index = eid & runtime.ecs.indexMask
  return runtime.watcher.knows(eid) && runtime.homes.owns(index) ? index : -1
}

function ownedBy(runtime: Runtime, eid: number): number[] {
  const index = homeOf(runtime, eid)
  return index < 0 ? [] : runtime.tweens.inOrderMade(runtime.homes.owned(index))
}

/**
 * Stops a running or waiting tween where it is. False if it had ended.
 *
 * @example
 * const blink = playTween(world, eid, repeat(flash))
 * cancelTween(world, blink)
 */
export function cancelTween(world: TweenWorld, handle: number): boolean {
  const runtime = runtimeOf(world)
  const slot = runtime.tweens.slotOf(handle)
  if (slot !== 0) runtime.perform(cancel, slot)
  return slot !== 0
}

/**
 * Stops all the tweens that an entity owns, waiting ones too. False if it had none.
 *
 * @example
 * cancelTweens(world, stunned)
 */
export function cancelTweens(world: TweenWorld, eid: number): boolean {
  const runtime = runtimeOf(world)
  const slots = ownedBy(runtime, eid)
  for (const slot of slots) runtime.perform(cancel, slot)
  return slots.length > 0
}

/**
 * Jumps a running or waiting tween to its end. It completes, after the calls it had left. False if it had ended.
 *
 * @example
 * if (skipPressed) finishTween(world, intro)
 */
export function finishTween(world: TweenWorld, handle: number): boolean {
  const runtime = runtimeOf(world)
  const slot = runtime.tweens.slotOf(handle)
  if (slot !== 0) runtime.perform(finish, slot)
  return slot !== 0
}

/**
 * Jumps all the tweens that an entity owns to their ends: those that have started, and then the rest,
 * each in the order they were made. False if it had none.
 *
 * @example
 * finishTweens(world, dialog)
 */
export function finishTweens(world: TweenWorld, eid: number): boolean {
  const runtime = runtimeOf(world)
  const slots = ownedBy(runtime, eid)
  const started = slots.filter((slot) => runtime.tweens.state(slot) >= State.Playing)
  for (const slot of [...started, ...slots]) runtime.perform(finish, slot)
  return slots.length > 0
}

/**
 * Whether an entity owns a running or waiting tween.
 *
 * @example
 * if (!isTweening(world, eid)) playTween(world, eid, idle)
 */
export function isTweening(world: TweenWorld, eid: number): boolean {
  return homeOf(runtimeOf(world), eid) >= 0
}
