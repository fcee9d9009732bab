import { MOMENT } from '../base/time'
import { passesMade } from '../engine/callbacks'
import { quietUntil } from '../engine/horizon'
import type { Field } from '../fields/field'
import { Own } from '../nodes/repeat-words'
import type { Playhead } from '../runtime/playhead'

/** After this many passes in a tick, a tween skips ahead even though another is using its fields. */
const PATIENCE = 10_000

/** Moves on to the last pass that is due, as far as nobody could tell that those before were left out. */
export function skipPasses(head: Playhead, at: number, fields: readonly Field[]): void {
  const { origin, direction, words, clock, speed, isJumping } = head
  const period = words[at + Own.Period]
  const next = words[at + Own.Pass]
  const begins = origin + direction * (direction > 0 ? next : next + 1) * period
  const inward = (time: number): number => head.warp?.inner(time) ?? time
  let reach = isJumping ? head.reach : inward((clock.now + MOMENT - head.start) * speed)
  // Passes shorter than the clock can tell apart must be left behind, or more would be due for ever.
  const blur = Math.max((MOMENT / 100) * speed, (Math.abs(reach) + clock.now * speed) * 2 ** -48)
  if (period < blur) reach += 2 * blur
  if (reach - begins < period) return

  if (passesMade(head) < PATIENCE) {
    reach = Math.min(reach, head.horizon, isJumping ? Infinity : inward(quietUntil(head, fields)))
  }
  const skipped = period === 0 ? Infinity : Math.max(Math.floor((reach - begins) / period), 0)
  words[at + Own.Pass] = Math.min(
    Math.max(next + direction * skipped, 0),
    words[at + Own.Times] - 1,
    Number.MAX_VALUE,
  )
}
