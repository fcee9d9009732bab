// A tween's `dueAt` is in grains. That of an end is a moment less, so that ends come before starts.

import { GRAINS_PER_MOMENT, toGrains } from '../base/time'
import type { Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import type { Clock } from '../state/clock'
import { Flag, State } from '../state/status'
import type { Tweens } from '../state/tween-table'

/** Gives a waiting tween its start time, which is the present instant plus its delay, and makes that its `dueAt`. */
export function setStart(runtime: Runtime, slot: number, clock: Clock): void {
  const { tweens } = runtime
  const start = tweens.start(slot) / tweens.delaySpeedOf(slot) + clock.instant
  tweens.setStart(slot, start)
  tweens.setState(slot, State.Delayed)
  tweens.dueAt[slot] = toGrains(start)
  runtime.hooks.tweenChanged(slot)
}

/** Lets a waiting tween begin in the promotion system. */
export function scheduleStart(runtime: Runtime, slot: number): void {
  const clock = runtime.clockOf(slot)
  setStart(runtime, slot, clock)
  clock.timers.schedule(slot)
}

/** Makes the cue that the playhead has found its tween's next. */
export function setDueAtCue(head: Playhead): void {
  const { tween, cue, ending } = head
  const { tweens } = head.runtime
  tweens.dueAt[tween] = toGrains(head.start + cue / head.speed) - (ending ? GRAINS_PER_MOMENT : 0)
  tweens.setState(tween, ending ? State.Playing | Flag.Ending : State.Playing)
  if (tweens.is(tween, Flag.Paced)) tweens.extras.cue[tween] = cue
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

/** Sets `dueAt` for a tween's own end. */
export function setDueAtEnd(runtime: Runtime, slot: number): void {
  runtime.tweens.dueAt[slot] = toGrains(clockEndOf(runtime, slot)) - GRAINS_PER_MOMENT
  runtime.tweens.raise(slot, Flag.Ending)
}

/** Whether a tween's `dueAt` is within a moment of the present. */
export function isDue(tweens: Tweens, slot: number, clock: Clock): boolean {
  return tweens.dueAt[slot] <= clock.grains + (tweens.is(slot, Flag.Ending) ? 0 : GRAINS_PER_MOMENT)
}
