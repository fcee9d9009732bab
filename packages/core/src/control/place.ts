// Putting a tween at another time, or turning it round. These throw what the game's sources and accessors do.

import { settleFields } from '../actions/settle'
import { failTween } from '../engine/end'
import { endChild, Families, withDescendants } from '../engine/families'
import { awaitCue, begin, renew } from '../engine/move'
import { forgetLosses, releaseAll } from '../engine/release'
import { Placing, REWOUND } from '../runtime/playhead'
import { beyond } from '../runtime/probe'
import type { Runtime } from '../runtime/runtime'
import { Flag, State } from '../state/status'
import { directionOf } from '../state/tween-table'
import { makePaced, timeOf } from './retime'

/** Runs `move` on a live tween, waking it if it rests, and then sets its timer. A fault ends the tween. */
export function reposition(runtime: Runtime, slot: number, move: (time: number) => void): void {
  const { tweens, entityTweens, head } = runtime
  const time = timeOf(runtime, slot)
  const wakes = tweens.is(slot, Flag.Resting)
  tweens.lower(slot, Flag.Held)
  makePaced(runtime, slot)
  renew(runtime, slot)
  if (wakes) {
    entityTweens.remove(slot)
    entityTweens.add(slot)
  }
  try {
    move(time)
    awaitCue(head)
    runtime.clockOf(slot).timers.schedule(slot)
    runtime.hooks.tweenChanged(slot)
  } catch (error) {
    failTween(runtime, slot, error)
  }
  if (wakes) runtime.hooks.tweenAdded(slot)
}

/**
 * Makes `time` a tween's present, and leaves the playhead at its next cue in `direction`.
 *
 * @param margin Cues up to this far ahead count as crossed. If it is negative, those just behind are still to come.
 */
export function place(
  runtime: Runtime,
  slot: number,
  time: number,
  direction: number,
  placing: Placing,
  margin: number,
): void {
  const { tweens, head } = runtime
  const action = tweens.actionOf(slot)
  for (const author of withDescendants(runtime, slot)) {
    releaseAll(runtime, author, runtime.stale)
    runtime.hooks.tweenReleased(author, runtime.stale)
  }
  tweens.setState(slot, State.Playing)
  remap(runtime, slot, time, direction)
  head.jumpTo(head.time, true)
  head.after = head.time + margin
  head.placing = placing
  // Those of its children that it does not meet again end.
  const strays = runtime.features.get(Families)?.strays
  for (const child of withDescendants(runtime, slot).slice(1)) strays?.add(child)
  try {
    settleFields(head, action.fields)
    action.enter(head, tweens.block(slot))
  } finally {
    for (const child of strays ?? []) endChild(runtime, child)
    strays?.clear()
  }
}

/** Sets a tween's start and direction so that it is at `time` now, and puts the playhead there. */
export function remap(runtime: Runtime, slot: number, time: number, direction: number): void {
  const { tweens, head } = runtime
  tweens.setStart(slot, runtime.clockOf(slot).instant - (direction * time) / tweens.speedOf(slot))
  if (direction < 0) tweens.raise(slot, Flag.Reversed)
  else tweens.lower(slot, Flag.Reversed)
  head.loadTween(slot)
  head.time = direction * time
}

/** Turns a tween round where it is. */
export function turn(runtime: Runtime, slot: number, time: number): void {
  place(runtime, slot, time, -directionOf(runtime.tweens, slot), Placing.Turn, -beyond(time))
}

/** Turns round a tween that has not started. Unless it wraps, it is then at its end, having touched no field. */
export function turnAtStart(runtime: Runtime, slot: number): void {
  const { tweens, head } = runtime
  if (tweens.actionOf(slot).wrapping) {
    seek(runtime, slot, 0, () => 0, false)
    return
  }
  remap(runtime, slot, 0, 1)
  begin(head, tweens.actionOf(slot))
  remap(runtime, slot, 0, -1)
  head.cue = Infinity
}

/** Puts a tween, and its fields, as they were before its first cue. It gets back those it has lost. */
export function rewind(runtime: Runtime, slot: number): void {
  if (runtime.tweens.is(slot, Flag.Losing)) forgetLosses(runtime, slot)
  place(runtime, slot, 0, 1, Placing.Back, REWOUND)
}

/** Crosses the cues from the playhead's up to `time`, in the tween's direction. */
function crossTo(runtime: Runtime, slot: number, time: number, silent: boolean): void {
  const { tweens, head } = runtime
  const { ending } = head
  head.loadTween(slot)
  head.ending = ending
  head.jumpTo(head.direction * time + beyond(time), silent)
  while (head.cue <= head.reach) tweens.actionOf(slot).advance(head, tweens.block(slot))
}

/** Moves a tween from `from` to the time that `destination` gives, which may ask for the tween's durations. */
export function seek(
  runtime: Runtime,
  slot: number,
  from: number,
  destination: () => number,
  withCalls: boolean,
): void {
  const { tweens, head, arena } = runtime
  const action = tweens.actionOf(slot)
  let present = from
  if (tweens.state(slot) === State.Delayed) {
    remap(runtime, slot, 0, 1)
    begin(head, action)
    present = timeOf(runtime, slot)
  } else if (tweens.is(slot, Flag.Losing) && !action.checkGoesBack) {
    // The steps of the fields that it lost were passed over, and have yet to read their values.
    head.rehearse(() => {
      rewind(runtime, slot)
      crossTo(runtime, slot, from, true)
      place(runtime, slot, from, 1, Placing.Forward, beyond(from))
    })
  } else {
    head.loadTween(slot)
    head.cue = tweens.state(slot) === State.Playing ? tweens.extras.cue[slot] : Infinity
    tweens.setState(slot, State.Playing)
  }

  // A label behind a step by speed has a time only once that step has started.
  for (
    let left = action.isOpen ? action.size : 0;
    left > 0 && head.cue < Infinity && destination() === Infinity;
    left--
  ) {
    if (directionOf(tweens, slot) < 0) turn(runtime, slot, present)
    else crossTo(runtime, slot, head.cue, !withCalls)
  }
  const held = (wanted: number): number =>
    Math.min(Math.max(wanted, action.checkGoesBack ? present : 0), arena.words[tweens.block(slot)])
  const time = held(destination())
  const direction = time >= present ? 1 : -1
  // Going forwards, every step on the way must read its values. Going back, they all have.
  if (time < Infinity && (direction > 0 || withCalls || action.travels)) {
    if (direction !== directionOf(tweens, slot)) turn(runtime, slot, present)
    crossTo(runtime, slot, time, !withCalls)
  }
  const heading = Math.sign(tweens.extras.speed[slot]) || 1
  const landing = held(time < Infinity ? time : present)
  place(
    runtime,
    slot,
    landing,
    heading,
    direction > 0 ? Placing.Forward : Placing.Back,
    heading * beyond(landing),
  )
}
