import type { Runtime } from '../world/runtime'
import { oweCall } from './counts'
import { ARRIVAL } from './outbox'
import { forgetLosses, releaseAll } from './ownership'
import { Flag, Outcome, State } from './status'
import { endOf, keyOfEnd, scheduleStart } from './timing'

/** Ends a live tween at the present instant. Its slot and block are kept until its ending has been delivered. */
export function endTween(runtime: Runtime, slot: number, outcome: Outcome): void {
  const { tweens } = runtime
  const writes = runtime.stale && outcome !== Outcome.Removed
  if (outcome !== Outcome.Completed && tweens.state(slot) === State.Playing) releaseAll(runtime, slot, writes)
  runtime.mixer?.end(slot, writes)
  runtime.returns?.end(slot)
  stop(runtime, slot)
  const status = tweens.status(slot)
  if (status & Flag.Losing) forgetLosses(runtime, slot)
  if (status & Flag.Aimed) runtime.homes.unaim(slot)
  if (status & Flag.Cast) runtime.casts?.release(slot)
  if (status & Flag.Hooked) runtime.updating.delete(slot)
  tweens.setState(slot, outcome)
  runtime.outbox.post(runtime, slot, undefined)
  if (!(status & Flag.Child)) leaveHome(runtime, slot)
}

/** Completes the playhead's tween, which has run to an end of its time. If it is kept, it comes to rest. */
export function arrive(runtime: Runtime, slot: number): void {
  const { tweens, head } = runtime
  if (tweens.is(slot, Flag.Cancelling)) {
    endTween(runtime, slot, Outcome.Cancelled)
    return
  }
  const hooks = tweens.is(slot, Flag.Hooked) ? tweens.hooks.get(slot) : undefined
  if (hooks?.onUpdate) oweCall(head, hooks.onUpdate)
  // An endless tween that was finished has no end to rest at.
  if (!tweens.is(slot, Flag.Kept) || endOf(runtime, slot) === Infinity) {
    endTween(runtime, slot, Outcome.Completed)
    return
  }
  stop(runtime, slot)
  tweens.setState(slot, State.Closing)
  oweCall(head, ARRIVAL)
  if (hooks?.onRest) oweCall(head, hooks.onRest)
  leaveHome(runtime, slot)
  runtime.homes.shelve(slot)
}

function stop(runtime: Runtime, slot: number): void {
  if (runtime.tweens.is(slot, Flag.Parent)) runtime.spawns?.endChildren(slot)
  runtime.clockOf(slot).timers.clear(slot)
}

function leaveHome(runtime: Runtime, slot: number): void {
  const next = runtime.homes.dismiss(slot)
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
  const { tweens, arena } = runtime
  if (tweens.is(slot, Flag.Queued) && arena.words[tweens.block(slot)] < Infinity) {
    if (tweens.is(slot, Flag.Parent)) runtime.spawns?.endChildren(slot)
    tweens.setState(slot, State.Displaced)
    keyOfEnd(runtime, slot)
    runtime.clockOf(slot).timers.set(slot)
  } else {
    endTween(runtime, slot, Outcome.Replaced)
  }
}
