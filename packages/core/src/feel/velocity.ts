import { rootOf } from '../engine/families'
import type { Channel } from '../fields/channel'
import { type Blending, sharedOf } from '../mixing/shared-field'
import { rowOf } from '../rows/rows'
import type { Playhead } from '../runtime/playhead'
import type { Clock } from '../state/clock'

/** The share of a row's progress over which its slope is measured, unless that is more than `LONGEST` seconds. */
const SHARE = 1e-6
const LONGEST = 1e-5
/** A sixtieth, as a literal, which a bundler can drop. */
const FRAME = 0.016666666666666666

/** How fast another step or a clip is moving a field of the playhead's entity, per second of the playhead's time. */
export function readVelocity(head: Playhead, channel: Channel): number {
  const { eid } = head
  try {
    const way = channel.wayInUse(head)
    const claim = way.claims.get(head.index)
    if (claim !== 0) return velocityOfRow(head, way, claim)
    const blend = sharedOf(way.claims)?.blends.get(head.index)
    return blend && !blend.isRotation(head, way) ? velocityOfBlend(head, way, blend) : 0
  } catch {
    // Reading the start value has met the same fault, and reported it.
    return 0
  } finally {
    head.point(head.runtime, eid)
  }
}

function velocityOfRow(head: Playhead, { claims }: Channel, claim: number): number {
  const { rows, mix, clocks } = head.runtime
  const page = rows.pageOf(claim)
  const row = rowOf(claim)
  const { clock } = page.batch.lane
  const isOwn = rows.slotOf(claim) === head.slot
  if ((clock === clocks.stopped && !isOwn) || page.jumpsAt(row)) return 0

  const now = isOwn ? head.start + head.ownTime / head.speed : clock.instant
  const step = Math.max(Math.min(SHARE / Math.abs(page.timing[row * 2 + 1]), LONGEST), 1e-7)
  const slope = slopeOf(step, (ahead) => {
    mix.time = now + ahead
    mix.sample(page, row, claims)
    return mix.value
  })
  return slope * (paceOf(clock, head) / head.speed)
}

function velocityOfBlend(head: Playhead, channel: Channel, blend: Blending): number {
  const { runtime, time } = head
  const clocks = blend
    .slotsOn(channel.claims, head.index)
    .map((slot) => runtime.clockOf(rootOf(runtime, slot)))
  const valueAt = (ahead: number): number => {
    for (const clock of clocks) if (clock !== runtime.clocks.stopped) clock.skew = ahead * paceOf(clock, head)
    runtime.clocks.follow()
    head.time = time + ahead * head.speed
    return blend.peek(head, channel)
  }
  try {
    return slopeOf(LONGEST, valueAt) / head.speed
  } finally {
    valueAt(0)
  }
}

/** A clock's seconds for each of the playhead's clock. */
function paceOf({ pace }: Clock, { clock }: Playhead): number {
  return pace > 0 && clock.pace > 0 ? pace / clock.pace : 1
}

/** @param valueAt Gives the value so many seconds ahead. */
function slopeOf(step: number, valueAt: (ahead: number) => number): number {
  const [first, second, third, ...around] = [0, step, 2 * step, FRAME / 2, FRAME, -FRAME].map(valueAt)
  const [near, far] = [second - first, third - second]
  // At a jump, or where a curve is vertical, the slope is nothing that anyone has seen the field do.
  if (Math.abs(far - near) > (Math.abs(near) + Math.abs(far)) / 2) return 0
  const most = (2 * Math.max(...around.map((value) => Math.abs(value - first)))) / FRAME
  return Math.min(Math.max((3 * near - far) / (2 * step), -most), most)
}
