// Changing how a tween's own time maps onto a clock: pausing it, and changing its speed.
import { Access } from '../fields/channel'
import type { Claims } from '../fields/claims'
import { failTween } from '../tweens/end'
import { writeRow } from '../tweens/ownership'
import { authorsOf } from '../tweens/spawns'
import { Flag, State } from '../tweens/status'
import { endOf, keyOfCue, keyOfEnd } from '../tweens/timing'
import type { Clock } from '../world/clock'
import type { Runtime } from '../world/runtime'
import { GRAINS_PER_MOMENT, GRAINS_PER_SECOND, toGrains } from '../world/time'

/** Gives a tween the extras that it has not needed so far. */
export function makePaced({ tweens, clock }: Runtime, slot: number): void {
  if (tweens.is(slot, Flag.Paced)) return
  const { extras } = tweens
  const key = clock.timers.keys[slot] + (tweens.is(slot, Flag.Ending) ? GRAINS_PER_MOMENT : 0)
  extras.include(slot)
  extras.speed[slot] = 1
  extras.clock[slot] = 0
  extras.cue[slot] = key / GRAINS_PER_SECOND - tweens.start(slot)
  tweens.raise(slot, Flag.Paced)
}

/** A tween's own time, from 0 to its length. Only one that wraps goes below 0. */
export function timeOf(runtime: Runtime, slot: number): number {
  const { tweens, arena } = runtime
  if (tweens.state(slot) < State.Playing) return 0
  if (tweens.is(slot, Flag.Resting)) return endOf(runtime, slot)
  const elapsed = (runtime.clockOf(slot).instant - tweens.start(slot)) * tweens.speedOf(slot)
  const least = tweens.actionOf(slot).wrapping ? -Infinity : 0
  return Math.min(Math.max(elapsed * tweens.directionOf(slot), least), arena.words[tweens.block(slot)])
}

/** Runs `change`, which may alter a tween's speed or clock, and keeps the tween where it is in its own time. */
export function retime(runtime: Runtime, slot: number, change: () => void): void {
  const { tweens, head } = runtime
  makePaced(runtime, slot)
  // Now, while a failure to grow changes nothing.
  runtime.stopped.timers.include(slot)
  runtime.clocks?.all[tweens.extras.clock[slot]].timers.include(slot)
  const from = runtime.clockOf(slot)
  const speed = tweens.speedOf(slot)
  change()
  const to = runtime.clockOf(slot)
  const state = tweens.state(slot)
  const stretch = state === State.Delayed ? 1 : speed / tweens.speedOf(slot)
  if (state === State.Waiting || tweens.is(slot, Flag.Resting) || (to === from && stretch === 1)) return

  tweens.setStart(slot, to.instant - (from.instant - tweens.start(slot)) * stretch)
  from.timers.clear(slot)
  try {
    for (const author of authorsOf(runtime, slot)) {
      moveRows(runtime, author, from, to, stretch)
      runtime.mixer?.voices?.refresh(author, runtime.stale && to.pace === 0)
    }
  } catch (error) {
    // There was no memory for its rows on the other clock.
    failTween(runtime, slot, error)
    return
  }
  if (state === State.Delayed) to.timers.key = toGrains(tweens.start(slot))
  else if (state > State.Playing) keyOfEnd(runtime, slot)
  else {
    head.aim(slot)
    head.cue = tweens.extras.cue[slot]
    keyOfCue(runtime)
  }
  to.timers.set(slot)
  runtime.summaries?.update(slot)
}

function moveRows(runtime: Runtime, slot: number, from: Clock, to: Clock, stretch: number): void {
  const { tweens, rows, draft } = runtime
  const access = new Access()
  // Moving one row may change the claim of another, so each is noted by one of its fields.
  const found = new Map<number, [Claims, number]>()
  for (const field of tweens.actionOf(slot).fields) {
    const { claims } = field.reach(runtime, slot, access)
    const claim = claims.get(access.index)
    if (claim !== 0 && rows.slotOf(claim) === slot) found.set(claim, [claims, access.index])
  }
  for (const [claims, index] of found.values()) {
    if (runtime.stale && to.pace === 0) writeRow(runtime, slot, claims.get(index))
    draft.pickUp(claims.get(index), Number.NaN, to)
    draft.start = to.instant - (from.instant - draft.start) * stretch
    draft.rate /= stretch
    draft.flush()
  }
}
