// The one way in which a tween moves in time: from cue to cue.

import { ROUNDING } from '../base/time'
import type { ActionNode } from '../runtime/action-node'
import type { Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import type { Clock } from '../state/clock'
import { Flag, Outcome, State } from '../state/status'
import { queueCallback } from './callbacks'
import { completeOrRest, endTween, failTween } from './end'
import { hasLostAll } from './ownership'
import { isDue, setDueAtCue, setDueAtEnd, setStart } from './timing'

export enum Gait {
  /** One cue, because another tween's may come before the next. */
  Careful = 0,
  /** Those at the same time too. */
  Eager = 1,
  /** The cue happens now, whatever its time, and an endless repeat makes no further pass. */
  Finishing = 2,
}

/** After so many cues it looks whether the next is due. Where rounding makes them all one time, they have no end. */
const MOST_AT_ONCE = 16

/** Takes a tween across its next cue. True if it goes on, and then its `dueAt` is that of the cue after. */
export function crossCue(runtime: Runtime, slot: number, gait: Gait): boolean {
  const { tweens, head } = runtime
  const state = tweens.state(slot)
  const block = tweens.block(slot)
  const action = tweens.actionOf(slot)
  head.loadTween(slot)
  if (gait === Gait.Finishing) head.jumpTo(Infinity, false)
  if (state > State.Playing) return close(runtime, slot, false)

  try {
    if (state === State.Delayed) begin(head, action)
    // Most actions have a cue right at their start, and most ends a start at the same time.
    let left = gait === Gait.Eager ? MOST_AT_ONCE : 1
    for (let crosses = state === State.Playing || head.cue === head.time; crosses; ) {
      action.advance(head, block)
      crosses = head.cue === head.time && --left > 0 && runtime.deferred.length === 0
    }
  } catch (error) {
    failTween(runtime, slot, error)
    return false
  }

  if (action.isOpen) runtime.hooks.tweenChanged(slot)
  if (head.cue === Infinity) {
    const rest = (head.direction > 0 ? head.words[block] : 0) - head.time
    if (rest < ROUNDING || gait === Gait.Finishing)
      return close(runtime, slot, rest === 0 && state === State.Playing)
  }
  awaitCue(head)
  return true
}

/** Sets `dueAt` for the cue that the playhead has found, or for the tween's end if there is none. */
export function awaitCue(head: Playhead): void {
  if (head.cue < Infinity) setDueAtCue(head)
  else {
    head.runtime.tweens.setState(head.tween, State.Closing)
    setDueAtEnd(head.runtime, head.tween)
  }
}

/** Reads the durations of a tween whose time has come, and finds its first cue. */
export function begin(head: Playhead, action: ActionNode): void {
  const { runtime, tween } = head
  const { tweens } = runtime
  const block = tweens.block(tween)
  // Only a tween that is paced can have a negative speed or listeners.
  const isPaced = tweens.is(tween, Flag.Paced)
  head.time = 0
  head.setClockToCue()
  if (action.hasLiveDurations) action.measure(head, block)
  tweens.setState(tween, State.Playing)
  action.enter(head, block)
  if (isPaced && tweens.ownSpeedOf(tween) < 0) beginAtEnd(head, action)
  runtime.hooks.tweenChanged(tween)
  const onStart = isPaced && tweens.listeners.get(tween)?.onStart
  if (onStart) queueCallback(head, onStart)
}

/** Plays a tween through in silence, so that its steps have their values, and turns it round. */
function beginAtEnd(head: Playhead, action: ActionNode): void {
  const { tween, reach } = head
  const { tweens } = head.runtime
  const block = tweens.block(tween)
  const lengthNow = (): number => action.wrapping?.pass ?? head.words[block]
  if (lengthNow() === Infinity && !action.isOpen) throw endlessBackwards()
  head.jumpTo(Infinity, true)
  head.rehearse(() => {
    while (head.cue < Infinity && !action.wrapping) action.advance(head, block)
  })
  const length = lengthNow()
  if (length === Infinity) throw endlessBackwards()
  tweens.setStart(tween, head.start + length / head.speed)
  tweens.raise(tween, Flag.Reversed)
  head.loadTween(tween)
  head.jumpTo(reach, false)
  head.time = -length
  head.setClockToCue()
  action.enter(head, block)
}

export function endlessBackwards(): Error {
  return new RangeError('An endless tween cannot start with a negative speed.')
}

/** @param isAtEnd Whether the playhead and the clocks are there already. */
function close(runtime: Runtime, slot: number, isAtEnd: boolean): false {
  const { tweens, head } = runtime
  if (!isAtEnd) {
    head.time = head.direction > 0 ? head.words[tweens.block(slot)] : 0
    head.setClockToCue()
  }
  if (tweens.state(slot) === State.Displaced || hasLostAll(runtime, slot))
    endTween(runtime, slot, Outcome.Replaced)
  else completeOrRest(runtime, slot)
  return false
}

/** Starts a waiting tween now. If its time stands still, it takes and reads nothing until that moves. */
export function beginNow(runtime: Runtime, slot: number): void {
  const clock = runtime.clockOf(slot)
  setStart(runtime, slot, clock)
  if (timeMoves(runtime, slot, clock)) crossDueCues(runtime, slot, clock)
  else {
    runtime.hooks.tweenWaits(slot)
    clock.timers.schedule(slot)
  }
}

/** Starts a tween that has waited for its time to move, if that does now. */
export function beginIfTimeMoves(runtime: Runtime, slot: number): void {
  if (timeMoves(runtime, slot, runtime.clockOf(slot))) beginIfWaitingForTime(runtime, slot)
  else if (waitsForTime(runtime, slot)) runtime.hooks.tweenWaits(slot)
}

export function timeMoves(runtime: Runtime, slot: number, clock: Clock): boolean {
  if (clock !== runtime.clocks.stopped) return !clock.standsStill
  return runtime.tweens.actionOf(slot).crossFades?.(runtime, slot) === true
}

/** Whether a tween has no delay left, and has not started only because its time stands still. */
export function waitsForTime(runtime: Runtime, slot: number): boolean {
  const { tweens } = runtime
  return tweens.state(slot) === State.Delayed && tweens.start(slot) <= runtime.clockOf(slot).instant
}

/** Starts such a tween. */
export function beginIfWaitingForTime(runtime: Runtime, slot: number): void {
  if (!waitsForTime(runtime, slot)) return
  renew(runtime, slot)
  crossDueCues(runtime, slot)
}

/** A callback is moving a tween, whose further callbacks must then wait for the next completion system. */
export function renew(runtime: Runtime, slot: number): void {
  if (runtime.delivering && !runtime.renewals?.has(slot))
    runtime.renewals = (runtime.renewals ?? new Map()).set(slot, runtime.outbox.count)
}

/** Crosses those of a tween's cues that are due, and sets its timer. */
export function crossDueCues(runtime: Runtime, slot: number, clock = runtime.clockOf(slot)): void {
  while (isDue(runtime.tweens, slot, clock)) {
    if (!crossCue(runtime, slot, Gait.Eager)) return
    if (runtime.deferred.length > 0) break
  }
  clock.timers.schedule(slot)
}

/** Crosses all of a tween's remaining cues now. */
export function finish(runtime: Runtime, slot: number): void {
  const { tweens } = runtime
  if (tweens.state(slot) === State.Waiting || tweens.state(slot) === State.Delayed) {
    tweens.setStart(slot, runtime.clockOf(slot).instant)
    tweens.setState(slot, State.Delayed)
  }
  let goesOn = tweens.isLive(slot) && !tweens.is(slot, Flag.Resting)
  while (goesOn) goesOn = crossCue(runtime, slot, Gait.Finishing) && !tweens.is(slot, Flag.Cancelling)
}
