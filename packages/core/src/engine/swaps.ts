// The game may put another object in an array at any time, so each tick begins by looking where the array's steps now lead.
import type { Channel } from '../fields/channel'
import { newMark } from '../fields/claims'
import type { Item } from '../fields/items'
import type { Runtime } from '../runtime/runtime'
import { priorityOf, takeFrom, writersAt } from './ownership'

/** Leaves the numbers of every object that is new in its place in use by one way. */
export function findSwaps(runtime: Runtime): void {
  const { items } = runtime.channels
  const { isUnsettled } = items
  items.isUnsettled = false
  items.sift((item) => {
    // Where the game's getter throws, the write reports it.
    try {
      if (isUnsettled || item.channel.baseAt(item) !== item.holder)
        runtime.deferred.push(settleSwap.bind(undefined, runtime, item))
    } catch {}
  })
}

/** What was moving the object keeps it, unless what comes through the array has a higher priority. Offsets stay on top. */
function settleSwap(runtime: Runtime, item: Item<Channel>): void {
  const { head } = runtime
  const { channel, eid, index } = item
  runtime.hooks.objectSwapped(channel, eid)
  head.point(runtime, eid)
  if (!channel.isInUse(index)) return
  const ours = writersAt(head, channel)
  const other = channel.wayInUse(head)
  const theirs = writersAt(head, other)
  const otherEid = head.eid
  runtime.channels.items.add(channel, eid, index, channel.baseAt(item))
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
