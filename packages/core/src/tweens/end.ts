import type { Runtime } from '../world/runtime'
import { forgetLosses, releaseAll } from './ownership'
import { keyOfEnd, scheduleStart } from './timing'
import { Flag, Outcome, State } from './tween-table'

/** Ends a live tween at the present instant. Its slot is kept until its ending has been delivered. */
export function endTween(runtime: Runtime, slot: number, outcome: Outcome): void {
  const { tweens, timers, homes, arena, outbox } = runtime
  if (outcome !== Outcome.Completed && tweens.state(slot) === State.Playing) {
    releaseAll(runtime, slot, runtime.stale && outcome !== Outcome.Removed)
  }
  if (tweens.is(slot, Flag.Losing)) forgetLosses(runtime, slot)
  timers.clear(slot)
  arena.free(tweens.block(slot), tweens.actionOf(slot).size)
  tweens.setState(slot, outcome)
  outbox.post(runtime, slot, undefined)

  const next = homes.dismiss(slot)
  if (next !== 0) scheduleStart(runtime, next)
  else runtime.summaries?.update(slot)
}

/** Ends a tween because of a fault, which the next completion system reports. */
export function failTween(runtime: Runtime, slot: number, error: unknown): void {
  if (!runtime.tweens.is(slot, Flag.Faulty)) runtime.errors.push(error)
  runtime.tweens.raise(slot, Flag.Faulty)
  if (runtime.tweens.isLive(slot)) endTween(runtime, slot, Outcome.Error)
}

export function cancel(runtime: Runtime, slot: number, outcome: Outcome = Outcome.Cancelled): void {
  if (!runtime.tweens.isLive(slot)) return
  // The callback that cancels it comes before those of its calls that are still undelivered.
  if (runtime.delivering) runtime.tweens.raise(slot, Flag.Muted)
  endTween(runtime, slot, outcome)
}

/** Cancels those of `slots` that were made up to a serial number. */
export function evict(runtime: Runtime, slots: number[], made: number, outcome: Outcome): void {
  const { tweens } = runtime
  for (const slot of tweens.inOrderMade(slots))
    if (tweens.serial(slot) <= made) cancel(runtime, slot, outcome)
}

/** Ends a tween that has lost all its fields. A finite queued one first waits out its time. */
export function displace(runtime: Runtime, slot: number): void {
  const { tweens, timers, arena } = runtime
  if (tweens.is(slot, Flag.Queued) && arena.words[tweens.block(slot)] < Infinity) {
    tweens.setState(slot, State.Displaced)
    keyOfEnd(runtime, slot)
    timers.set(slot)
  } else {
    endTween(runtime, slot, Outcome.Replaced)
  }
}
