import { checkSpeed } from '../tweens/options'
import { Placing, REWOUND } from '../tweens/playhead'
import { keyOfEnd } from '../tweens/timing'
import { Flag, State } from '../tweens/tween-table'
import { type Runtime, runtimeOf } from '../world/runtime'
import type { TweenWorld } from '../world/tween-world'
import { place, remap, reposition, turn } from './place'
import { retime, timeOf } from './retime'
import { type Handles, ownedBy, performOnEach, slotsOf } from './select'

function pause(runtime: Runtime, slot: number): void {
  if (runtime.tweens.isLive(slot)) retime(runtime, slot, () => runtime.tweens.raise(slot, Flag.Paused))
}

export function resume(runtime: Runtime, slot: number): void {
  if (runtime.tweens.isLive(slot)) retime(runtime, slot, () => runtime.tweens.lower(slot, Flag.Paused))
}

function setSpeed(runtime: Runtime, slot: number, speed: number): void {
  const { tweens } = runtime
  if (!tweens.isLive(slot)) return
  retime(runtime, slot, () => {
    tweens.extras.speed[slot] = speed
  })
  const state = tweens.state(slot)
  if (state < State.Playing || speed * tweens.directionOf(slot) >= 0) return
  if (state === State.Displaced) {
    remap(runtime, slot, timeOf(runtime, slot), Math.sign(speed))
    keyOfEnd(runtime, slot)
    runtime.clockOf(slot).timers.set(slot)
    return
  }
  const setsOut = speed > 0 && tweens.is(slot, Flag.Resting)
  reposition(runtime, slot, (time) => {
    // From rest at its start it plays as it did the first time, with any call that is right there.
    if (setsOut) place(runtime, slot, 0, 1, Placing.Turn, REWOUND)
    else turn(runtime, slot, time)
  })
}

/**
 * Holds a tween where it is, at no cost per tick. It keeps its fields and its place in its queue.
 * False if it had ended.
 *
 * @example
 * pauseTween(world, patrol)
 */
export function pauseTween(world: TweenWorld, handle: Handles): boolean {
  const runtime = runtimeOf(world)
  return performOnEach(runtime, slotsOf(runtime, handle), pause)
}

/**
 * Lets a paused tween go on. False if it had ended.
 *
 * @example
 * resumeTween(world, patrol)
 */
export function resumeTween(world: TweenWorld, handle: Handles): boolean {
  const runtime = runtimeOf(world)
  return performOnEach(runtime, slotsOf(runtime, handle), resume)
}

/**
 * Pauses all the tweens that an entity owns, or those that move a field of `component`. False if it has none.
 *
 * @example
 * pauseTweens(world, frozen, Position)
 */
export function pauseTweens(world: TweenWorld, eid: number, component?: object): boolean {
  const runtime = runtimeOf(world)
  return performOnEach(runtime, ownedBy(runtime, eid, component), pause)
}

/**
 * Resumes all the tweens that an entity owns, or those that move a field of `component`. False if it has none.
 *
 * @example
 * resumeTweens(world, thawed)
 */
export function resumeTweens(world: TweenWorld, eid: number, component?: object): boolean {
  const runtime = runtimeOf(world)
  return performOnEach(runtime, ownedBy(runtime, eid, component), resume)
}

/**
 * Sets how fast a tween plays. With a negative speed it plays backwards, and completes at its start.
 * False if it had ended.
 *
 * @example
 * setTweenSpeed(world, hover, isOver ? 1 : -1)
 */
export function setTweenSpeed(world: TweenWorld, handle: Handles, speed: number): boolean {
  const runtime = runtimeOf(world)
  const slots = slotsOf(runtime, handle)
  checkSpeed(speed)
  return performOnEach(runtime, slots, (_, slot) => setSpeed(runtime, slot, speed))
}
