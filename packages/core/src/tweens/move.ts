// The one way in which a tween moves in time: from cue to cue.
import { ROUNDING } from '../world/clock'
import type { Runtime } from '../world/runtime'
import { endTween, failTween } from './end'
import { isDue, keyOfCue, keyOfEnd, keyOfStart, setStart } from './timing'
import { Outcome, State } from './tween-table'

/**
 * Takes a tween across its next cue. True if it goes on, and then `timers.key` is that of the cue after.
 *
 * @param finishing The cue happens now, whatever its time, and an endless repeat makes no further pass.
 */
export function crossCue(runtime: Runtime, slot: number, finishing: boolean): boolean {
  const { tweens, head, arena } = runtime
  const state = tweens.state(slot)
  const block = tweens.block(slot)
  head.aim(slot, finishing)
  if (state === State.Closing || state === State.Displaced) return close(runtime, slot)

  try {
    const action = tweens.actionOf(slot)
    if (state === State.Playing) action.advance(head, block)
    else {
      head.time = 0
      head.arrive()
      if (action.hasLiveDurations) action.measure(head, block)
      tweens.setState(slot, State.Playing)
      action.enter(head, block)
      runtime.summaries?.update(slot)
      // Most actions have a cue right at their start.
      if (head.cue === 0) action.advance(head, block)
    }
  } catch (error) {
    failTween(runtime, slot, error)
    return false
  }

  if (head.cue < Infinity) {
    keyOfCue(runtime, slot)
    return true
  }
  if (finishing || arena.words[block] - head.time < ROUNDING) return close(runtime, slot)
  tweens.setState(slot, State.Closing)
  keyOfEnd(runtime, slot)
  return true
}

function close(runtime: Runtime, slot: number): false {
  const { tweens, head, arena } = runtime
  const outcome = tweens.state(slot) === State.Displaced ? Outcome.Replaced : Outcome.Completed
  head.time = arena.words[tweens.block(slot)]
  head.arrive()
  endTween(runtime, slot, outcome)
  return false
}

/** Starts a waiting tween, and crosses the cues that are due already. */
export function beginNow(runtime: Runtime, slot: number): void {
  setStart(runtime, slot)
  keyOfStart(runtime, slot)
  runtime.summaries?.update(slot)
  while (isDue(runtime, slot)) {
    if (!crossCue(runtime, slot, false)) return
    if (runtime.deferred.length > 0) break
  }
  runtime.timers.set(slot)
}

/** Crosses all of a tween's remaining cues now. */
export function finish(runtime: Runtime, slot: number): void {
  const { tweens, clock } = runtime
  if (tweens.state(slot) === State.Waiting || tweens.state(slot) === State.Delayed) {
    tweens.setStart(slot, clock.now)
    tweens.setState(slot, State.Delayed)
  }
  let goesOn = tweens.isLive(slot)
  while (goesOn) goesOn = crossCue(runtime, slot, true)
}
