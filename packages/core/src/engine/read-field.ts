import { type Channel, Kind } from '../fields/channel'
import { rowOf } from '../rows/rows'
import type { Playhead } from '../runtime/playhead'

/** Sets `head.value` to where a step that starts now finds a field, whatever is moving it. */
export function readField(head: Playhead, channel: Channel): void {
  const { eid } = head
  const way = channel.wayInUse(head)
  way.read(head)
  const { sharing } = way.claims
  if (sharing !== undefined) sharing.read(head, way)
  else readPresent(head, way)
  if (way !== channel) head.point(head.runtime, eid)
}

/** Brings `head.value`, as read from a field, up to the present instant. Sets `mix.goal` to where it is heading. */
export function readPresent(head: Playhead, channel: Channel): void {
  head.runtime.mix.goal = head.value
  const claim = channel.claims.get(head.index)
  if (claim !== 0) readMoving(head, channel, claim)
}

function readMoving(head: Playhead, channel: Channel, claim: number): void {
  const { rows, mix, stale } = head.runtime
  const isOwn = rows.slotOf(claim) === head.slot
  mix.time = isOwn ? head.start + head.ownTime / head.speed : rows.pageOf(claim).batch.lane.clock.instant
  try {
    mix.sample(rows.pageOf(claim), rowOf(claim), channel.claims)
  } catch (error) {
    // The fault is the other tween's, and it is about to lose the field anyway.
    if (isOwn) throw error
    head.runtime.errors.push(error)
    return
  }
  // A field that is up to date is believed, since the game may have moved it. An integer has lost its fraction.
  const isRounded = channel.kind === Kind.Integer && Math.abs(head.value - mix.value) <= 0.5
  if (stale || isOwn || isRounded) head.value = mix.value
}
