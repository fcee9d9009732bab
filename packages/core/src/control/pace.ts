import type { TweenWorld } from '../base/tween-world'
import { beginIfTimeMoves } from '../engine/move'
import { forgetLosses } from '../engine/release'
import { runtimeOf } from '../engine/runtime-of'
import { setDueAtEnd } from '../engine/timing'
import { turnRound } from '../nodes/returns'
import { Placing, REWOUND } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import { checkSpeed } from '../state/options'
import { Flag, State } from '../state/status'
import { directionOf } from '../state/tween-table'
import { bendThrough, valuesOf } from './bend'
import { place, remap, reposition, seek, turn, turnAtStart } from './place'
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
  const former = tweens.ownSpeedOf(slot)
  if (speed < 0 && former >= 0 && tweens.state(slot) === State.Delayed) {
    reposition(runtime, slot, () => turnAtStart(runtime, slot))
  }
  if (!tweens.isLive(slot)) return
  retime(runtime, slot, () => {
    tweens.extras.speed[slot] = speed
  })
  if (former === 0) beginIfTimeMoves(runtime, slot)
  const state = tweens.state(slot)
  if (!tweens.isLive(slot) || state < State.Playing || speed * directionOf(tweens, slot) >= 0) return
  if (state === State.Displaced) {
    remap(runtime, slot, timeOf(runtime, slot), Math.sign(speed))
    setDueAtEnd(runtime, slot)
    runtime.clockOf(slot).timers.schedule(slot)
    runtime.hooks.tweenChanged(slot)
    return
  }
  const shown = tweens.is(slot, Flag.Kept) ? valuesOf(runtime, slot) : []
  if (speed < 0 && tweens.is(slot, Flag.Kept)) turnRound(runtime, slot, 0, Infinity)
  const wakes = tweens.is(slot, Flag.Resting)
  const hasLost = tweens.is(slot, Flag.Losing)
  // Clips that hold turn round at the end where they stand, however long they have stood there.
  const { wrapping } = tweens.actionOf(slot)
  reposition(runtime, slot, (time) => {
    if (wakes && speed > 0) {
      // From its start it plays as it did the first time, with any call that is right there.
      if (hasLost) forgetLosses(runtime, slot)
      place(runtime, slot, 0, 1, Placing.Turn, REWOUND)
    } else if (wakes && hasLost) seek(runtime, slot, time, () => time, false)
    else turn(runtime, slot, wrapping?.holds ? Math.min(Math.max(time, 0), wrapping.pass) : time)
  })
  bendThrough(runtime, slot, shown)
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
  for (const slot of speed < 0 ? slots : []) runtime.tweens.actionOf(slot).checkGoesBack?.()
  return performOnEach(runtime, slots, (_, slot) => setSpeed(runtime, slot, speed))
}
