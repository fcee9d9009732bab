import type { Runtime } from '../runtime/runtime'
import { ARRIVAL } from '../state/outbox'
import { Flag, Outcome, State } from '../state/status'
import { queueCallback } from './callbacks'
import { forgetLosses, releaseAll } from './release'
import { endOf, scheduleStart, setDueAtEnd } from './timing'

/** Ends a live tween at the present instant. Its slot and block are kept until its ending has been delivered. */
export function endTween(runtime: Runtime, slot: number, outcome: Outcome): void {
  const { tweens, hooks } = runtime
  const writes = runtime.stale && outcome !== Outcome.Removed
  if (outcome !== Outcome.Completed && tweens.state(slot) === State.Playing) releaseAll(runtime, slot, writes)
  hooks.tweenReleased(slot, writes)
  hooks.tweenEnded(slot)
  if (runtime.returns.size > 0) runtime.returns.delete(slot)
  const status = tweens.status(slot)
  if (status & (Flag.Parent | Flag.Losing | Flag.Targeted | Flag.Listened)) unlink(runtime, slot)
  tweens.dueAt[slot] = Infinity
  tweens.setState(slot, outcome)
  runtime.outbox.post(slot, undefined)
  if (!(status & Flag.Child)) leaveOwner(runtime, slot)
}

function unlink(runtime: Runtime, slot: number): void {
  const { tweens } = runtime
  if (tweens.is(slot, Flag.Parent)) runtime.hooks.endChildren(slot)
  if (tweens.is(slot, Flag.Losing)) forgetLosses(runtime, slot)
  if (tweens.is(slot, Flag.Targeted)) runtime.entityTweens.unlinkTarget(slot)
  if (tweens.is(slot, Flag.Listened)) runtime.updating.delete(slot)
}

/** Completes the playhead's tween, which has run to an end of its time. If it is kept, it comes to rest. */
export function completeOrRest(runtime: Runtime, slot: number): void {
  const { tweens, head } = runtime
  const status = tweens.status(slot)
  const isCancelled = (status & Flag.Cancelling) !== 0
  const onUpdate = status & Flag.Listened && !isCancelled ? tweens.listeners.get(slot)?.onUpdate : undefined
  if (onUpdate) queueCallback(head, onUpdate)
  // An endless tween that was finished has no end to rest at.
  if (status & Flag.Kept && !isCancelled && endOf(runtime, slot) !== Infinity) rest(runtime, slot)
  else endTween(runtime, slot, isCancelled ? Outcome.Cancelled : Outcome.Completed)
}

function rest(runtime: Runtime, slot: number): void {
  const { tweens, head } = runtime
  const onRest = tweens.listeners.get(slot)?.onRest
  runtime.hooks.endChildren(slot)
  tweens.dueAt[slot] = Infinity
  tweens.setState(slot, State.Closing)
  queueCallback(head, ARRIVAL)
  if (onRest) queueCallback(head, onRest)
  leaveOwner(runtime, slot)
  runtime.entityTweens.moveToResting(slot)
}

function leaveOwner(runtime: Runtime, slot: number): void {
  const next = runtime.entityTweens.remove(slot)
  if (next !== 0) scheduleStart(runtime, next)
  else runtime.hooks.tweenChanged(slot)
}

/** Ends a tween because of a fault, which the next completion system reports. */
export function failTween(runtime: Runtime, slot: number, error: unknown): void {
  if (!runtime.tweens.is(slot, Flag.Faulty)) runtime.errors.push(error)
  runtime.tweens.raise(slot, Flag.Faulty)
  if (runtime.tweens.isLive(slot)) endTween(runtime, slot, Outcome.Error)
}

/** The same, for a fault in interpolation: rows must stay where they are until every page is written. */
export function failLater(runtime: Runtime, slot: number, error: unknown): void {
  runtime.deferred.push(() => failTween(runtime, slot, error))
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
    if (tweens.is(slot, Flag.Parent)) runtime.hooks.endChildren(slot)
    tweens.setState(slot, State.Displaced)
    setDueAtEnd(runtime, slot)
    runtime.clockOf(slot).timers.schedule(slot)
  } else {
    endTween(runtime, slot, Outcome.Replaced)
  }
}
