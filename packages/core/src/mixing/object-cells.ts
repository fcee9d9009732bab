// Finds the cells on an object's number that lie on other ways to it.
import type { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import type { CommonClaims } from '../fields/claims'
import type { Item } from '../fields/items'
import { members } from '../fields/object-channel'
import type { Runtime } from '../runtime/runtime'
import type { MovableCell } from './movable-cell'
import { sharedOf } from './shared-field'

/** The open cell that the object's own channel leads to, whichever way it is on. */
export function namedCell(runtime: Runtime, channel: Channel, access: Access): MovableCell | undefined {
  const member = members.get(channel.baseAt(access))?.get(channel.field.key)?.channel(runtime, access)
  const last = (member?.claims as CommonClaims | undefined)?.lastCell as MovableCell | undefined
  // Cells are used again.
  return last?.isOpen && last.direct?.some(({ claims }) => claims === member?.claims) ? last : undefined
}

/** Another entity that has the accessed object in an array, and is using the same number of it. */
export function sharerOf(
  { channels: { items } }: Runtime,
  channel: Channel,
  access: Access,
): Item<Channel> | undefined {
  const holder = channel.baseAt(access)
  for (const [claims, { index, former = -1 }] of items.sightings.get(holder) ?? []) {
    const item = items.at(claims, index, holder) ?? items.at(claims, former, holder)
    if (!item || item.index === access.index || item.channel.field.key !== channel.field.key) continue
    if (item.channel.baseAt(item) === holder) return item
  }
  return undefined
}

/** Readies them for a newcomer, as the game may have swapped objects since the last tick. Gives the named one. */
export function meetCells(runtime: Runtime, channel: Channel, access: Access): MovableCell | undefined {
  const holder = channel.baseAt(access)
  for (const [claims, { index }] of runtime.channels.items.sightings.get(holder) ?? []) {
    const cell = sharedOf(claims)?.cells.get(index) as MovableCell | undefined
    try {
      cell?.meet(holder, !channel.claims.isCommon && index !== access.index)
    } catch {
      // The fault is that cell's, whose next write reports it.
    }
  }
  const named = namedCell(runtime, channel, access)
  named?.stayWithObject()
  return named
}
