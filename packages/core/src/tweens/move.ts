// The one way in which a tween moves in time: from cue to cue.
import type { ActionNode } from '../actions/action'
import type { Runtime } from '../world/runtime'
import { ROUNDING } from '../world/time'
import { oweCall } from './counts'
import { arrive, endTween, failTween } from './end'
import type { Playhead } from './playhead'
import { Flag, Outcome, State } from './status'
import { isDue, keyOfCue, keyOfEnd, setStart } from './timing'

export enum Gait {
  /** One cue, because another tween's may come before the next. */
  Careful = 0,
  /** Those at the same time too. */
  Eager = 1,
  /** The cue happens now, whatever its time, and an endless repeat makes no further pass. */
  Finishing = 2,
}

/** Takes a tween across its next cue. True if it goes on, and then `timers.key` is that of the cue after. */
export function crossCue(runtime: Runtime, slot: number, gait: Gait): boolean {
  const finishing = gait === Gait.Finishing
  const { tweens, head } = runtime
  const state = tweens.state(slot)
  head.aim(slot)
  if (finishing) head.jumpTo(Infinity, false)
  if (state === State.Closing || state === State.Displaced) return close(runtime, slot)

  try {
    const action = tweens.actionOf(slot)
    if (state === State.Delayed) begin(head, action)
    // Most actions have a cue right at their start, and most ends a start at the same time.
    for (let crosses = state === State.Playing || head.cue === head.time; crosses; ) {
      action.advance(head, tweens.block(slot))
      crosses = gait === Gait.Eager && head.cue === head.time && runtime.deferred.length === 0
    }
  } catch (error) {
    failTween(runtime, slot, error)
    return false
  }

  const end = head.direction > 0 ? head.words[tweens.block(slot)] : 0
  if (head.cue === Infinity && (finishing || end - head.time < ROUNDING)) return close(runtime, slot)
  awaitCue(head)
  return true
}

/** Sets `timers.key` for the cue that the playhead has found, or for the tween's end if there is none. */
export function awaitCue({ runtime, tween, cue }: Playhead): void {
  runtime.tweens.setState(tween, cue < Infinity ? State.Playing : State.Closing)
  if (cue < Infinity) keyOfCue(runtime)
  else keyOfEnd(runtime, tween)
}

/** Reads the durations of a tween whose time has come, and finds its first cue. */
export function begin(head: Playhead, action: ActionNode): void {
  const { runtime, tween } = head
  const { tweens } = runtime
  head.time = 0
  head.arrive()
  if (action.hasLiveDurations) action.measure(head, tweens.block(tween))
  tweens.setState(tween, State.Playing)
  action.enter(head, tweens.block(tween))
  if (tweens.is(tween, Flag.Paced) && tweens.extras.speed[tween] < 0) beginAtEnd(head, action)
  runtime.summaries?.update(tween)
  const onStart = tweens.is(tween, Flag.Hooked) && tweens.hooks.get(tween)?.onStart
  if (onStart) oweCall(head, onStart)
}

/** Plays a tween through in silence, so that its steps have their values, and turns it round. */
function beginAtEnd(head: Playhead, action: ActionNode): void {
  const { tween, reach } = head
  const { tweens } = head.runtime
  const block = tweens.block(tween)
  const length = action.wrapping?.pass ?? head.words[block]
  if (length === Infinity) throw endlessBackwards()
  head.jumpTo(Infinity, true)
  while (head.cue < Infinity && !action.wrapping) action.advance(head, block)
  tweens.setStart(tween, head.start + length / head.speed)
  tweens.raise(tween, Flag.Reversed)
  head.aim(tween)
  head.jumpTo(reach, false)
  head.time = -length
  head.arrive()
  action.enter(head, block)
}

export function endlessBackwards(): Error {
  return new RangeError('An endless tween cannot start with a negative speed.')
}

function close(runtime: Runtime, slot: number): false {
  const { tweens, head } = runtime
  head.time = head.direction > 0 ? head.words[tweens.block(slot)] : 0
  head.arrive()
  if (tweens.state(slot) === State.Displaced) endTween(runtime, slot, Outcome.Replaced)
  else arrive(runtime, slot)
  return false
}

/** Starts a waiting tween now. If its time stands still, it takes and reads nothing until that moves. */
export function beginNow(runtime: Runtime, slot: number): void {
  const clock = runtime.clockOf(slot)
  setStart(runtime, slot)
  const { tweens, clocks, stopped } = runtime
  const waitsForClock = clock !== stopped && clocks?.standsStill(clock)
  if (waitsForClock) clocks?.stateOf(clock).poised.push(tweens.handleOf(slot))
  if (waitsForClock || (clock === stopped && !tweens.actionOf(slot).crossFades)) clock.timers.set(slot)
  else crossDueCues(runtime, slot)
}

/** Whether a tween has no delay left, and has not started only because its time stands still. */
export function isPoised(runtime: Runtime, slot: number): boolean {
  const { tweens } = runtime
  return tweens.state(slot) === State.Delayed && tweens.start(slot) <= runtime.clockOf(slot).instant
}

/** Starts such a tween. */
export function beginIfPoised(runtime: Runtime, slot: number): void {
  if (!isPoised(runtime, slot)) return
  const { timers } = runtime.clockOf(slot)
  renew(runtime, slot)
  timers.key = timers.keys[slot]
  crossDueCues(runtime, slot)
}

/** A callback is moving a tween, whose further callbacks must then wait for the next completion system. */
export function renew(runtime: Runtime, slot: number): void {
  if (runtime.delivering && !runtime.renewals?.has(slot))
    runtime.renewals = (runtime.renewals ?? new Map()).set(slot, runtime.outbox.count)
}

/** Crosses those of a tween's cues that are due, from the one at `timers.key`, and sets its timer. */
export function crossDueCues(runtime: Runtime, slot: number): void {
  while (isDue(runtime, slot)) {
    if (!crossCue(runtime, slot, Gait.Eager)) return
    if (runtime.deferred.length > 0) break
  }
  runtime.clockOf(slot).timers.set(slot)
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
