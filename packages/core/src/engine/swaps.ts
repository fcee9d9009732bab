// The game may put another object in an array at any time, so each tick begins by looking where the array's steps now lead.
import type { Channel } from '../fields/channel'
import { newMark } from '../fields/claims'
import { PropertyChannel } from '../fields/property-field'
import type { Runtime } from '../runtime/runtime'
import { priorityOf, takeFrom, writersAt } from './ownership'

/** Leaves the numbers of every object that is new in its place in use by one way. */
export function findSwaps(runtime: Runtime): void {
  const { channels, rows, entityTweens } = runtime
  const seen = channels.seen?.deref() ?? new Map<object, unknown[]>()
  const look = (channel: Channel, indices: ArrayLike<number>, first: number, end: number): void => {
    if (!(channel instanceof PropertyChannel)) return
    const holders = seen.get(channel.claims) ?? []
    seen.set(channel.claims, holders)
    for (let i = first; i < end; i++) {
      const index = indices[i]
      if (index >= 0 && channel.hasNewHolder(entityTweens.id(index), index, holders))
        runtime.deferred.push(settleSwap.bind(undefined, runtime, channel, entityTweens.id(index)))
    }
  }
  channels.seen = new WeakRef(seen)
  for (const page of rows.pages) {
    if (!page) continue
    for (const channel of page.batch.lane.channels) look(channel, page.indices, 0, page.count)
    for (let row = 0; row < page.channels.length; row++)
      for (const channel of page.channels[row]) look(channel, page.indices, row, row + 1)
  }
  for (const sharing of channels.sharings) {
    const indices = sharing.channel instanceof PropertyChannel ? sharing.indices() : []
    look(sharing.channel, indices, 0, indices.length)
  }
}

/** What was moving the object keeps it, unless what comes through the array has a higher priority. Offsets stay on top. */
function settleSwap(runtime: Runtime, channel: PropertyChannel, eid: number): void {
  const { head } = runtime
  runtime.hooks.objectSwapped(channel, eid)
  head.point(runtime, eid)
  const ours = writersAt(head, channel)
  const other = channel.isInUse(head.index) ? channel.wayInUse(head, true) : channel
  if (other === channel) return
  const theirs = writersAt(head, other)
  const wins = priorityOf(runtime, ours) > priorityOf(runtime, theirs)
  const otherEid = head.eid
  head.slot = (wins ? ours : theirs)[0] ?? 0
  head.tween = 0
  if (wins) takeFrom(head, other, channel, eid, newMark())
  else {
    head.point(runtime, eid)
    takeFrom(head, channel, other, otherEid, newMark())
  }
}
