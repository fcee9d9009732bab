// A timer's key is its time in grains. An end's is a moment less, so that ends come before starts.

import type { Runtime } from '../world/runtime'
import { GRAINS_PER_MOMENT, toGrains } from '../world/time'
import { Flag, State } from './status'

/** Gives a waiting tween its start time, which is the present instant plus its delay, and sets `timers.key`. */
export function setStart(runtime: Runtime, slot: number): void {
  const { tweens } = runtime
  const { instant, timers } = runtime.clockOf(slot)
  tweens.setStart(slot, tweens.start(slot) + instant)
  tweens.setState(slot, State.Delayed)
  timers.key = toGrains(tweens.start(slot))
  runtime.summaries?.update(slot)
}

/** Lets a waiting tween begin in the promotion system. */
export function scheduleStart(runtime: Runtime, slot: number): void {
  setStart(runtime, slot)
  runtime.clockOf(slot).timers.set(slot)
}

/** Sets `timers.key` for the cue that the playhead has found. */
export function keyOfCue({ tweens, head }: Runtime): void {
  const { tween, cue, ending } = head
  head.clock.timers.key = toGrains(head.start + cue / head.speed) - (ending ? GRAINS_PER_MOMENT : 0)
  if (tweens.is(tween, Flag.Paced)) tweens.extras.cue[tween] = cue
  if (ending) tweens.raise(tween, Flag.Ending)
  else tweens.lower(tween, Flag.Ending)
}

/** The playhead time at which a tween ends: its length, or 0 if it is going backwards to a start. */
export function endOf({ tweens, arena }: Runtime, slot: number): number {
  return tweens.is(slot, Flag.Reversed) && !tweens.actionOf(slot).wrapping
    ? 0
    : arena.words[tweens.block(slot)]
}

/** The time on its clock at which a tween ends. */
export function clockEndOf(runtime: Runtime, slot: number): number {
  return runtime.tweens.start(slot) + endOf(runtime, slot) / runtime.tweens.speedOf(slot)
}

/** Sets `timers.key` for a tween's own end. */
export function keyOfEnd(runtime: Runtime, slot: number): void {
  runtime.clockOf(slot).timers.key = toGrains(clockEndOf(runtime, slot)) - GRAINS_PER_MOMENT
  runtime.tweens.raise(slot, Flag.Ending)
}

/** Whether `timers.key`, as the tween's next timer, is within a moment of the present. */
export function isDue(runtime: Runtime, slot: number): boolean {
  const { timers, now } = runtime.clockOf(slot)
  return timers.key <= toGrains(now) + (runtime.tweens.is(slot, Flag.Ending) ? 0 : GRAINS_PER_MOMENT)
}
