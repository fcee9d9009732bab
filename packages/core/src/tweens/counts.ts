// How much a tween has done in the present tick, so that none can make it hang.
import type { Callback } from './outbox'
import type { Playhead } from './playhead'
import { Flag } from './status'

const MOST_CALLS = 1_000_000

/** Owes the game a call at the present instant. */
export function oweCall(head: Playhead, callback: Callback): void {
  markCounted(head)
  head.runtime.outbox.post(head.runtime, head.tween, callback)
}

export function oweCountedCall(head: Playhead, callback: Callback): void {
  countCall(head)
  oweCall(head, callback)
}

/** For what may happen any number of times in a tick. Throws once the tween is past its limit. */
export function countCall(head: Playhead): void {
  const { tweens } = head.runtime
  openCounts(head)
  if (++tweens.extras.calls[head.tween] <= MOST_CALLS) return
  tweens.raise(head.tween, Flag.Muted)
  throw new RangeError(
    `A tween owes more than ${MOST_CALLS} calls in one tick. Lengthen its passes, or cap dt.`,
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
