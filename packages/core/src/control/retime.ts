// Changing how a tween's own time maps onto a clock: pausing it, and changing its speed.

import { GRAINS_PER_MOMENT, GRAINS_PER_SECOND, toGrains } from '../base/time'
import { failTween } from '../engine/end'
import { withDescendants } from '../engine/families'
import { writeRow } from '../engine/release'
import { endOf, setDueAtCue, setDueAtEnd } from '../engine/timing'
import { Access } from '../fields/access'
import type { Claims } from '../fields/claims'
import type { Runtime } from '../runtime/runtime'
import type { Clock } from '../state/clock'
import { ownClockOf } from '../state/clocks'
import { Flag, State } from '../state/status'
import { directionOf, setScale } from '../state/tween-table'

/** Gives a tween the extras that it has not needed so far. */
export function makePaced({ tweens }: Runtime, slot: number): void {
  if (tweens.is(slot, Flag.Paced)) return
  const { extras } = tweens
  const dueAt = tweens.dueAt[slot] + (tweens.is(slot, Flag.Ending) ? GRAINS_PER_MOMENT : 0)
  extras.include(slot)
  extras.speed[slot] = 1
  extras.clock[slot] = 0
  extras.cue[slot] = dueAt / GRAINS_PER_SECOND - tweens.start(slot)
  tweens.raise(slot, Flag.Paced)
}

/** A tween's own time, from 0 to its length. Only one that wraps goes below 0. */
export function timeOf(runtime: Runtime, slot: number): number {
  const { tweens, arena } = runtime
  if (tweens.state(slot) < State.Playing) return 0
  if (tweens.is(slot, Flag.Resting)) return endOf(runtime, slot)
  const elapsed = (runtime.clockOf(slot).instant - tweens.start(slot)) * tweens.speedOf(slot)
  const least = tweens.actionOf(slot).wrapping ? -Infinity : 0
  return Math.min(Math.max(elapsed * directionOf(tweens, slot), least), arena.words[tweens.block(slot)])
}

/** Runs `change`, which may alter a tween's speed or clock, and keeps the tween where it is in its own time. */
export function retime(runtime: Runtime, slot: number, change: () => void): void {
  const { tweens, head } = runtime
  makePaced(runtime, slot)
  const from = runtime.clockOf(slot)
  const speed = tweens.speedOf(slot)
  const delaySpeed = tweens.delaySpeedOf(slot)
  change()
  const to = runtime.clockOf(slot)
  const state = tweens.state(slot)
  const stretch =
    state === State.Delayed ? delaySpeed / tweens.delaySpeedOf(slot) : speed / tweens.speedOf(slot)
  if (state === State.Waiting || tweens.is(slot, Flag.Resting) || (to === from && stretch === 1)) {
    runtime.hooks.tweenChanged(slot)
    return
  }

  tweens.setStart(slot, to.instant - (from.instant - tweens.start(slot)) * stretch)

  try {
    for (const author of withDescendants(runtime, slot)) {
      moveRows(runtime, author, from, to, stretch)
      runtime.hooks.tweenRetimed(author, runtime.stale && to.pace === 0)
    }
  } catch (error) {
    // There was no memory for its rows on the other clock.
    failTween(runtime, slot, error)
    return
  }
  if (state === State.Delayed) tweens.dueAt[slot] = toGrains(tweens.start(slot))
  else if (state > State.Playing) setDueAtEnd(runtime, slot)
  else {
    head.loadTween(slot)
    head.cue = tweens.extras.cue[slot]
    setDueAtCue(head)
  }
  to.timers.schedule(slot)
  runtime.hooks.tweenChanged(slot)
}

/** Gives a tween its owner's new speed. */
export function rescale(runtime: Runtime, slot: number, scale: number): void {
  const { tweens } = runtime
  const { scaling } = tweens
  const { epoch, instant } = ownClockOf(runtime.clocks, slot)
  scaling.include(slot)
  retime(runtime, slot, () => {
    if (!tweens.is(slot, Flag.Scaled)) setScale(tweens, slot, 1)
    scaling.lag[slot] += (epoch + instant) * (scaling.scale[slot] - scale)
    scaling.scale[slot] = scale
  })
  runtime.hooks.tweenRescaled(slot)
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
    draft.pickUp(claims.get(index), Number.NaN)
    draft.clock = to
    draft.start = to.instant - (from.instant - draft.start) * stretch
    draft.rate /= stretch
    draft.flush(draft.motion, draft.easing)
  }
}
