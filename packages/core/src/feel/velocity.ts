import type { Channel } from '../fields/channel'
import { rowOf } from '../rows/rows'
import type { Playhead } from '../tweens/playhead'

/** The share of a row's progress over which its slope is measured, unless that is more than `LONGEST` seconds. */
const SHARE = 1e-6
const LONGEST = 1e-5
/** A sixtieth, as a literal, which a bundler can drop. */
const FRAME = 0.016666666666666666

/** How fast another step is moving a field of the playhead's entity, per second of the playhead's time. */
export function readVelocity(head: Playhead, { claims }: Channel): number {
  const { rows, mix, stopped } = head.runtime
  const claim = claims.get(head.index)
  if (claim === 0) return 0
  const page = rows.pageOf(claim)
  const row = rowOf(claim)
  const { clock } = page.batch.lane
  const isOwn = rows.slotOf(claim) === head.slot
  if ((clock === stopped && !isOwn) || page.easingOf(row).jumps) return 0

  const now = isOwn ? head.start + head.time / head.speed : clock.instant
  const step = Math.max(Math.min(SHARE / Math.abs(page.timing[row * 2 + 1]), LONGEST), 1e-7)
  try {
    const [first, second, third, ...around] = [0, step, 2 * step, FRAME / 2, FRAME, -FRAME].map((ahead) => {
      mix.time = now + ahead
      mix.sample(page, row, claims)
      return mix.value
    })
    const [near, far] = [second - first, third - second]
    // At a jump, or where a curve is vertical, the slope is nothing that anyone has seen the field do.
    if (Math.abs(far - near) > (Math.abs(near) + Math.abs(far)) / 2) return 0
    const most = (2 * Math.max(...around.map((value) => Math.abs(value - first)))) / FRAME
    const pace = clock.pace > 0 && head.clock.pace > 0 ? clock.pace / head.clock.pace : 1
    return Math.min(Math.max((3 * near - far) / (2 * step), -most), most) * (pace / head.speed)
  } catch {
    // Reading the start value has met the same fault, and reported it.
    return 0
  }
}
