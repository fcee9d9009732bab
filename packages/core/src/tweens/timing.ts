import { GRAINS_PER_MOMENT, toGrains } from '../world/clock'
import type { Runtime } from '../world/runtime'
import { Flag, State } from './tween-table'

// A timer's key is its time in grains. An end's is a moment less, so that ends come before starts.

/** Gives a waiting tween its start time: the present instant, plus its delay. */
export function setStart({ tweens, clock }: Runtime, slot: number): void {
  tweens.setStart(slot, tweens.start(slot) + clock.instant)
  tweens.setState(slot, State.Delayed)
}

/** Lets a waiting tween begin in the promotion system. */
export function scheduleStart(runtime: Runtime, slot: number): void {
  setStart(runtime, slot)
  keyOfStart(runtime, slot)
  runtime.timers.set(slot)
  runtime.summaries?.update(slot)
}

/** Sets `timers.key` for the start of a delayed tween. */
export function keyOfStart({ tweens, timers }: Runtime, slot: number): void {
  timers.key = toGrains(tweens.start(slot))
}

/** Sets `timers.key` for the cue that the playhead has found. */
export function keyOfCue({ tweens, timers, head }: Runtime, slot: number): void {
  timers.key = toGrains(tweens.start(slot) + head.cue) - (head.ending ? GRAINS_PER_MOMENT : 0)
  if (head.ending) tweens.raise(slot, Flag.Ending)
  else tweens.lower(slot, Flag.Ending)
}

/** Sets `timers.key` for a tween's own end. */
export function keyOfEnd({ tweens, timers, arena }: Runtime, slot: number): void {
  timers.key = toGrains(tweens.start(slot) + arena.words[tweens.block(slot)]) - GRAINS_PER_MOMENT
  tweens.raise(slot, Flag.Ending)
}

/** Whether `timers.key`, as the tween's next timer, is within a moment of the present. */
export function isDue({ tweens, timers, clock }: Runtime, slot: number): boolean {
  return timers.key <= toGrains(clock.now) + (tweens.is(slot, Flag.Ending) ? 0 : GRAINS_PER_MOMENT)
}
