import type { Access } from '../fields/access'
import { type Channel, isSameNumber } from '../fields/channel'
import type { Claims, CommonClaims } from '../fields/claims'
import { ownChannelOf } from '../fields/member-field'
import type { Holder } from '../fields/object-channel'
import { PropertyField } from '../fields/property-field'
import type { Playhead } from '../runtime/playhead'
import { type Adder, areCommon, Cell } from './cell'
import { type Overlay, share, sharedOf } from './shared-field'

/** An object of the game's. It is wrapped, or a snapshot would copy a vector. */
interface Held {
  readonly holder: Holder
}

export function isThroughArray({ field }: Channel): boolean {
  return field instanceof PropertyField
}

/** A cell that can go from one way to an object to another, and follow an array from one object to the next. */
export abstract class MovableCell extends Cell implements Overlay {
  /** Set if an offset on it has named its object directly, or entities share that. */
  direct: readonly Channel[] | undefined = undefined
  isSwapped = false
  /** On an array of objects: those that it has shown its numbers in. */
  private holders: readonly Held[] | undefined = undefined

  /** What a field would have without the offsets that are still playing. */
  abstract restAt(place: number): number

  override open(head: Playhead, channels: readonly Channel[]): void {
    this.isSwapped = false
    super.open(head, channels)
  }

  override forget(): void {
    super.forget()
    this.direct = this.holders = undefined
  }

  /** Whether the accessed number is among its own, by whatever way. */
  has(way: Channel, access: Access): boolean {
    const [base, key] = [way.baseAt(access), way.keyAt(access)]
    return this.channels.some((own) => own.baseAt(this) === base && own.keyAt(this) === key)
  }

  moveTo(access: Access, claims: Claims, channel: Channel): void {
    const channels = this.channels.map((own) => (own.claims === claims ? channel : own))
    const isOnEntity = channels.some((other) => other !== channel && !other.claims.isCommon)
    // The four numbers of a rotation are one entity's.
    if (!isOnEntity) this.move(access, channels)
    else if (channel.claims.isCommon || access.eid === this.eid) this.move(this, channels)
  }

  pourInto(other: this): void {
    if (other === this || other.channels.length !== this.channels.length) return
    for (const adder of this.adders) other.adopt(adder, this)
    this.clear()
    this.leave()
  }

  /** Takes on an offset that lay on another cell. */
  adopt(adder: Adder, former: Cell): void {
    this.swings ||= former.swings
    this.hasKeepers ||= former.hasKeepers
    this.reach = Math.max(this.reach, former.reach)
    adder.cell = this
    this.add(adder)
  }

  /** Makes the object's own channels lead to it. */
  nameDirectly(direct: readonly Channel[]): void {
    this.direct = direct
    for (const { claims } of direct) (claims as CommonClaims).lastCell = this
  }

  /** For a newcomer to an object, which is another entity if `isShared`. One that was swapped out is left as it was found. */
  meet(holder: object, isShared: boolean): void {
    const { holders } = this
    if (!holders?.some((held) => held.holder === holder)) return
    if (this.hasLostHolder) {
      this.takeOffsetsOff(holders)
      // So it counts as swapped even if the game puts the object back.
      this.holders = holders.map(() => ({ holder: {} }))
    } else if (isShared) this.goToObject()
  }

  /** From an array's way to its object, which other entities have too. It stays while a step or a clip is writing there. */
  goToObject(): void {
    const { channels, index } = this
    const direct = channels.map((channel) => ownChannelOf(this.runtime, channel, this))
    if (!areCommon(direct) || direct.some((own, i) => own.claims !== channels[i].claims && own.isInUse(0)))
      return
    this.nameDirectly(direct)
    if (channels.some(({ claims }) => claims.get(index) !== 0 || sharedOf(claims)?.blends.has(index))) return
    this.move(this, direct)
    // The next tick then brings it to any entity that is writing.
    this.runtime.channels.items.isUnsettled = true
  }

  stayWithObject(): void {
    const { direct, channels } = this
    if (!direct || !this.isOpen) return
    let isAstray = this.eid !== 0 && this.isVoid
    for (let i = 0; i < direct.length; i++) {
      if (channels[i].claims !== direct[i].claims && sharedOf(direct[i].claims)?.cells.has(0)) return
      isAstray ||= !isSameNumber(channels[i], this, direct[i], this)
    }
    if (isAstray) this.move(this, direct)
  }

  /** Whether its array has another object than the one that it last showed its numbers in. */
  private get hasLostHolder(): boolean {
    const { channels, holders } = this
    if (holders === undefined || !this.isOpen || this.isVoid) return false
    for (let i = 0; i < channels.length; i++) if (channels[i].baseAt(this) !== holders[i].holder) return true
    return false
  }

  leaveSwapped(): void {
    const { holders: formers } = this
    if (formers === undefined || !this.hasLostHolder) return
    this.holders = this.findHolders()
    this.isSwapped = true
    this.takeOffsetsOff(formers)
  }

  /** Only a tick finds what else lies on a new object. */
  protected get waitsForTick(): boolean {
    return this.adders.length > 0 && !this.runtime.stale && (this.isSwapped || this.hasLostHolder)
  }

  /** An object outlives its entity, and may go back to a pool. */
  override settle(): void {
    const { holders } = this
    const isOrphaned = holders !== undefined && this.isOpen && this.adders.length === 0 && this.isVoid
    super.settle()
    if (isOrphaned && this.runtime.ecs.isCurrent) this.takeOffsetsOff(holders)
  }

  /** What the game has written there since stays. */
  private takeOffsetsOff(formers: readonly Held[]): void {
    try {
      for (const [i, { holder }] of formers.entries()) {
        const { key } = this.channels[i].field
        if (holder[key] === this.shownAt(i)) holder[key] = this.restAt(i)
      }
    } catch {
      // The game has destroyed it.
    }
  }

  protected override pointAt(access: Access, channels: readonly Channel[]): void {
    super.pointAt(access, channels)
    this.holders = channels.some(isThroughArray) ? this.findHolders() : undefined
  }

  protected enter(): void {
    this.isOpen = true
    for (let i = 0; i < this.channels.length; i++) {
      const { cells, blends } = share(this.runtime, this.channels[i])
      cells.set(this.index, this)
      blends.get(this.index)?.cellChanged()
    }
  }

  protected leave(): void {
    this.isOpen = false
    for (let i = 0; i < this.channels.length; i++) {
      const sharing = sharedOf(this.channels[i].claims)
      sharing?.cells.delete(this.index)
      sharing?.blends.get(this.index)?.cellChanged()
      sharing?.detachIfUnused()
    }
  }

  private findHolders(): Held[] {
    return this.channels.map((channel) => ({ holder: channel.baseAt(this) as Holder }))
  }

  private move(access: Access, channels: readonly Channel[]): void {
    this.leave()
    this.pointAt(access, channels)
    this.enter()
    this.notePlainOffsets()
  }
}
