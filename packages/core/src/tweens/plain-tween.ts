// The short way through a tween that is one plain step, forwards on the default clock.
import { Word } from '../actions/action'
import { landPlain, launchPlain, readSource } from '../actions/plain-step'
import { Step } from '../actions/step'
import { Track } from '../actions/track'
import type { Runtime } from '../world/runtime'
import { GRAINS_PER_MOMENT, MOMENT, toGrains } from '../world/time'
import { endTween } from './end'
import { Flag, Outcome, State } from './status'

/** The part of `Playhead.aim` that the short way needs. It serves before the tween is made, too. */
function aim(runtime: Runtime, slot: number, eid: number): void {
  const { head } = runtime
  head.point(runtime, eid)
  head.slot = slot
  head.clock = runtime.clock
  head.start = runtime.clock.now
  head.origin = 0
  head.speed = head.direction = 1
}

/** A step with the same fields, ease and layout. It never reads a source, because its words are filled. */
function standInFor(tracks: readonly Track[]): Step {
  return new Step(
    tracks.map(({ found, field, easing }) => new Track(found, field, easing, undefined, 0, false)),
    0,
  )
}

/** Starts the step of a tween that is about to be made, and sets its action. False if it must go the long way. */
export function startPlain(
  runtime: Runtime,
  slot: number,
  eid: number,
  step: Step,
  block: number,
  params: object,
): boolean {
  const { head, clock } = runtime
  aim(runtime, slot, eid)
  readSource(head, step.duration, params)
  const length = head.value
  head.words[block + Word.Length] = length
  const batch = length > 2 * MOMENT && length < Infinity ? launchPlain(head, step, block, params) : undefined
  if (batch === undefined) return false
  // Its sources are read for good. Letting go of it spares the collector, if the game makes an action for each tween.
  if (batch.standIn === undefined || batch.easing === undefined) batch.standIn = standInFor(step.tracks)
  runtime.tweens.action.set(slot, batch.standIn)
  clock.timers.key = toGrains(clock.now + length) - GRAINS_PER_MOMENT
  return true
}

/** Completes a tween if `timers.key` is its end, and is due. False if it must go the long way. */
export function endPlain(runtime: Runtime, slot: number, step: Step): boolean {
  const { head, tweens, clock } = runtime
  if ((tweens.status(slot) & ~Flag.Queued) !== (State.Playing | Flag.Ending)) return false
  if (clock.timers.key + GRAINS_PER_MOMENT > clock.timers.limit) return false
  const block = tweens.block(slot)
  aim(runtime, slot, tweens.owner(slot))
  try {
    if (!landPlain(head, step, block)) return false
  } catch {
    // The long way meets the same fault, and reports it.
    return false
  }
  clock.instant = tweens.start(slot) + head.words[block + Word.Length]
  runtime.clocks?.follow(clock)
  endTween(runtime, slot, Outcome.Completed)
  return true
}
