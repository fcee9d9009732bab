// How much a tween has done in the present tick, so that none can make it hang.
import type { Callback } from './outbox'
import type { Playhead } from './playhead'
import { Flag } from './status'

const MOST_CALLS = 1_000_000

/** Owes the game a call at the present instant. */
export function oweCall(head: Playhead, callback: Callback): void {
  openCounts(head)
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

function openCounts({ runtime, tween }: Playhead): void {
  const { tweens, ticks } = runtime
  const { extras } = tweens
  if (!tweens.is(tween, Flag.Counted)) {
    extras.include(tween)
    extras.lastCall[tween] = -Infinity
    tweens.raise(tween, Flag.Counted)
  } else if (extras.tick[tween] === ticks) return
  extras.tick[tween] = ticks
  extras.calls[tween] = 0
  extras.passes[tween] = 0
}
