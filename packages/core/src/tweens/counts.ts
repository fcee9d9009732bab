// How much a tween has done in the present tick, so that none can make it hang.
import type { Callback } from './outbox'
import type { Playhead } from './playhead'
import { Flag } from './tween-table'

const MOST_CALLS = 1_000_000

/** Owes the game a call at the present instant. */
export function oweCall(head: Playhead, callback: Callback): void {
  const { tweens, outbox } = head.runtime
  openCounts(head)
  if (++tweens.extras.calls[head.slot] > MOST_CALLS) {
    tweens.raise(head.slot, Flag.Muted)
    throw new RangeError(
      `A tween owes more than ${MOST_CALLS} calls in one tick. Lengthen its passes, or cap dt.`,
    )
  }
  outbox.post(head.runtime, head.slot, callback)
}

/** Counts a pass of a repeat. Returns how many the tween has made in this tick. */
export function countPass(head: Playhead): number {
  openCounts(head)
  return ++head.runtime.tweens.extras.passes[head.slot]
}

function openCounts({ runtime, slot }: Playhead): void {
  const { tweens, clock } = runtime
  const { extras } = tweens
  if (!tweens.is(slot, Flag.Counted)) {
    extras.include(slot)
    extras.lastCall[slot] = -Infinity
    tweens.raise(slot, Flag.Counted)
  } else if (extras.tick[slot] === clock.ticks) return
  extras.tick[slot] = clock.ticks
  extras.calls[slot] = 0
  extras.passes[slot] = 0
}
