// Which objects of the game's arrays are in use. An array tells nobody when one is swapped, or where else an object is.

/** What is needed of a channel. */
interface Way {
  readonly claims: { readonly sharing: { share(index: number): void } | undefined }
  isInUse(index: number): boolean
}

/** The object that an entity's step, clip or offset has found through an array of objects. */
export interface Item<Channel> {
  readonly channel: Channel
  readonly eid: number
  readonly index: number
  readonly holder: object
}

/** Where an array last had an object. It counts only if the item there says so too. */
interface Sighting {
  claims: object
  index: number
  /** Set once entities have used the object at the same time: the index of the one before. */
  former?: number
  readonly next: Sighting | undefined
}

/** One world's items. */
export class Items<Channel extends Way> {
  /** By entity index. */
  readonly byClaims = new Map<object, Map<number, Item<Channel>>>()
  /** By object. */
  readonly sightings = new WeakMap<object, Sighting>()
  /** Set if an object that is where it was may be in use by its own way too, until the next tick sees to that. */
  isUnsettled = false

  /** The one at an index, if it is in use and has that object. */
  at(claims: object, index: number, holder: object): Item<Channel> | undefined {
    const item = this.byClaims.get(claims)?.get(index)
    return item?.holder === holder && item.channel.isInUse(index) ? item : undefined
  }

  add(channel: Channel, eid: number, index: number, holder: object): void {
    const { byClaims, sightings } = this
    const { claims } = channel
    const next = sightings.get(holder)
    let seen: Sighting | undefined
    // Without one of its own, that of an array which is no longer in use will do.
    for (let each = next; each && seen?.claims !== claims; each = each.next)
      if (each.claims === claims || !byClaims.has(each.claims)) seen = each
    byClaims.set(
      claims,
      (byClaims.get(claims) ?? new Map<number, Item<Channel>>()).set(index, { channel, eid, index, holder }),
    )
    if (!seen) sightings.set(holder, { claims, index, next })
    else {
      if (seen.index !== index && this.at(seen.claims, seen.index, holder)) {
        seen.former = seen.index
        claims.sharing?.share(seen.index)
      }
      seen.claims = claims
      seen.index = index
    }
  }

  /** Drops those that are no longer in use, and calls back for the rest. */
  sift(visit?: (item: Item<Channel>) => void): void {
    for (const [claims, items] of this.byClaims) {
      for (const item of items.values()) {
        if (item.channel.isInUse(item.index)) visit?.(item)
        else items.delete(item.index)
      }
      if (items.size === 0) this.byClaims.delete(claims)
    }
  }
}
