// How much tweens have done in the present tick, so that they cannot make it hang.
import type { Playhead } from '../runtime/playhead'
import type { Callback } from '../state/outbox'
import { Flag } from '../state/status'

/** Each tween may make this many calls in a tick. Further ones count towards `MOST_CALLS`, which all share. */
const OWN_CALLS = 16
const MOST_CALLS = 1_000_000

/** Owes the game a call at the present instant. */
export function queueCallback(head: Playhead, callback: Callback): void {
  markCounted(head)
  head.runtime.outbox.post(head.tween, callback)
}

export function queueCountedCallback(head: Playhead, callback: Callback): void {
  countCall(head)
  queueCallback(head, callback)
}

/** For what may happen any number of times in a tick. Throws once the tick is past its limit. */
export function countCall(head: Playhead): void {
  const { runtime, tween } = head
  const { tweens } = runtime
  openCounts(head)
  if (++tweens.extras.calls[tween] <= OWN_CALLS || ++runtime.surplusCalls <= MOST_CALLS) return
  // One report is enough for all the tweens that it stops.
  tweens.raise(tween, runtime.surplusCalls > MOST_CALLS + 1 ? Flag.Muted | Flag.Faulty : Flag.Muted)
  throw new RangeError(
    `Tweens owe more than ${MOST_CALLS} calls in one tick. Lengthen their passes, or cap dt.`,
  )
}

/** Counts a pass of a repeat. Returns how many the tween has made in this tick. */
export function countPass(head: Playhead): number {
  openCounts(head)
  return ++head.runtime.tweens.extras.passes[head.tween]
}

export function passesMade(head: Playhead): number {
  openCounts(head)
  return head.runtime.tweens.extras.passes[head.tween]
}

function markCounted({ runtime: { tweens }, tween }: Playhead): void {
  if (tweens.is(tween, Flag.Counted)) return
  tweens.extras.include(tween)
  tweens.extras.lastCall[tween] = tweens.extras.tick[tween] = -Infinity
  tweens.raise(tween, Flag.Counted)
}

function openCounts(head: Playhead): void {
  const { tween, runtime } = head
  const { extras } = runtime.tweens
  markCounted(head)
  if (extras.tick[tween] === runtime.ticks) return
  extras.tick[tween] = runtime.ticks
  extras.calls[tween] = 0
  extras.passes[tween] = 0
}
