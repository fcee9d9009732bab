// Which objects of the game's arrays are in use. An array tells nobody when one is swapped, or where else an object is.

/** What is needed of a channel. */
interface Way {
  readonly claims: object
  isInUse(index: number): boolean
}

/** The object that an entity's step, clip or offset has found through an array of objects. */
export interface Item<Channel> {
  readonly channel: Channel
  readonly eid: number
  readonly index: number
  readonly holder: object
}

/** Where an array has an object. It counts only if the item there is in use. */
interface Sighting {
  /** Of the latest item, and of the one that was in use when that came. */
  index: number
  former?: number
  /** How many items have the object. */
  count: number
}

/** One world's items. */
export class Items<Channel extends Way> {
  /** By entity index. */
  readonly byClaims = new Map<Channel['claims'], Map<number, Item<Channel>>>()
  /** By object. */
  readonly sightings = new Map<object, Map<Channel['claims'], Sighting>>()
  /** Set if an object that is where it was may be in use by its own way too, until the next tick sees to that. */
  isUnsettled = false

  /** The one at an index, if it is in use and has that object. */
  at(claims: Channel['claims'], index: number, holder: object): Item<Channel> | undefined {
    const item = this.byClaims.get(claims)?.get(index)
    return item?.holder === holder && item.channel.isInUse(index) ? item : undefined
  }

  add(channel: Channel, eid: number, index: number, holder: object): void {
    const { byClaims, sightings } = this
    const { claims } = channel
    const items = byClaims.get(claims) ?? new Map<number, Item<Channel>>()
    const all = sightings.get(holder) ?? new Map<Channel['claims'], Sighting>()
    const seen = all.get(claims) ?? { index, count: 0 }
    if (seen.index !== index && this.at(claims, seen.index, holder)) seen.former = seen.index
    seen.index = index
    seen.count++
    sightings.set(holder, all.set(claims, seen))
    const item = items.get(index)
    if (item) this.forget(claims, item)
    byClaims.set(claims, items.set(index, { channel, eid, index, holder }))
  }

  /** Drops those that are no longer in use, and calls back for the rest. */
  sift(visit?: (item: Item<Channel>) => void): void {
    for (const [claims, items] of this.byClaims) {
      for (const item of items.values()) {
        if (item.channel.isInUse(item.index)) visit?.(item)
        else {
          items.delete(item.index)
          this.forget(claims, item)
        }
      }
      if (items.size === 0) this.byClaims.delete(claims)
    }
  }

  private forget(claims: Channel['claims'], { holder }: Item<Channel>): void {
    const all = this.sightings.get(holder) as Map<Channel['claims'], Sighting>
    if (--(all.get(claims) as Sighting).count === 0) all.delete(claims)
    if (all.size === 0) this.sightings.delete(holder)
  }
}
