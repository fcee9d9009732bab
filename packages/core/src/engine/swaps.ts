// The game may put another object in an array at any time, so each tick begins by looking where the array's steps now lead.
import type { Channel } from '../fields/channel'
import { newMark } from '../fields/claims'
import type { Runtime } from '../runtime/runtime'
import { priorityOf, takeFrom, writersAt } from './ownership'

/** Leaves the numbers of every object that is new in its place in use by one way. */
export function findSwaps(runtime: Runtime): void {
  const { channels, rows, entityTweens } = runtime
  const seen = channels.seen?.deref() ?? new Map<object, unknown[]>()
  const look = (channel: Channel, index: number): void => {
    if (index >= 0 && channel.isSwapped?.(entityTweens.id(index), index, seen))
      runtime.deferred.push(settleSwap.bind(undefined, runtime, channel, entityTweens.id(index)))
  }
  channels.seen = new WeakRef(seen)
  for (const page of rows.pages)
    for (let row = 0; page && !page.batch.lane.isDirect && row < page.count; row++)
      for (const channel of page.channelsOf(row)) look(channel, page.indices[row])
  for (const sharing of channels.sharings) if (sharing.channel.isSwapped) sharing.visit(look)
}

/** What was moving the object keeps it, unless what comes through the array has a higher priority. Offsets stay on top. */
function settleSwap(runtime: Runtime, channel: Channel, eid: number): void {
  const { head } = runtime
  runtime.hooks.objectSwapped(channel, eid)
  head.point(runtime, eid)
  if (!channel.isInUse(head.index)) return
  const ours = writersAt(head, channel)
  const other = channel.wayInUse(head, true)
  const theirs = writersAt(head, other)
  const otherEid = head.eid
  if (other === channel) return
  head.tween = 0
  if (priorityOf(runtime, ours) > priorityOf(runtime, theirs)) {
    head.slot = ours[0]
    takeFrom(head, other, channel, eid, newMark())
  } else {
    head.slot = theirs[0] ?? 0
    head.point(runtime, eid)
    takeFrom(head, channel, other, otherEid, newMark())
  }
}
