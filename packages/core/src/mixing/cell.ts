import type { Keeper } from '../base/keeper'
import { failLater } from '../engine/end'
import { Access } from '../fields/access'
import { type Channel, isSameNumber } from '../fields/channel'
import type { Claims, CommonClaims } from '../fields/claims'
import { ownChannelOf } from '../fields/member-field'
import type { Holder } from '../fields/object-channel'
import { PropertyField } from '../fields/property-field'
import { rowOf } from '../rows/rows'
import type { Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import { CellRows, isWrittenBy, type Mixed, Own, type PlainOffsets } from './cell-rows'
import type { GameWrites } from './game-writes'
import { type Overlay, share, sharedOf } from './shared-field'

/** Something that lies on top of a cell: an additive step's layer, or a part of an additive clip. */
export interface Adder {
  readonly slot: number
  cell: Cell
  /** The channels by which it came, and the entity. */
  readonly way: readonly Channel[]
  readonly eid: number
  addTo(value: Float64Array): void
  /** Set if all that it does is to add the number that its cell's entity has in this table. */
  readonly plainOffsets?: PlainOffsets
  /** The playhead's step is reading the field. Adds to `head.value` what it takes as part of the field from now on. */
  absorb?(head: Playhead, isHost: boolean): void
  /** A step is writing the field with values that it read earlier. */
  recall?(slot: number, step: number): void
}

const NO_CHANNELS: readonly Channel[] = []
/** Those of a spare cell. */
const NO_ROWS = /* @__PURE__ */ new CellRows(undefined)

/** Whether they are on no entity. */
export function areCommon(channels: readonly Channel[]): boolean {
  for (let i = 0; i < channels.length; i++) if (!channels[i].claims.isCommon) return false
  return true
}

export function isThroughArray({ field }: Channel): boolean {
  return field instanceof PropertyField
}

/**
 * A number or a rotation of one entity that has offsets on top. It shows base + offsets, and works that out afresh each
 * time, because adding and subtracting in place would drift. A field that differs from what it showed was moved by the game.
 */
export abstract class Cell extends Access implements Mixed, Overlay {
  channels = NO_CHANNELS
  readonly adders: Adder[] = []
  rows = NO_ROWS
  row = 0
  /** Those of its only adder. Going through that to them would miss the cache. */
  protected plainOffsets: PlainOffsets | undefined = undefined
  isOpen = false
  /** Whether a shake or a punch is among its offsets. */
  swings = false
  /** Whether an offset that stays has lain on it, which then needs to know what writes the base. */
  hasKeepers = false
  /** Made at the game's first write. */
  writes: GameWrites | undefined = undefined
  /** Set if an offset on it has named its object directly, or entities share that. */
  direct: readonly Channel[] | undefined = undefined
  /** For one on an array of objects: the objects that it has shown its numbers in. */
  private holders: Holder[] | undefined = undefined
  /** Whether those have been swapped since it last read them. */
  isSwapped = false
  /** Of a tween that the entity is alive for. */
  private serial = 0

  constructor(protected readonly runtime: Runtime) {
    super()
  }

  /** The largest offset that it has shown, or that a step on it is heading for. */
  get reach(): number {
    return this.rows.numbers[this.row * Own.Width + Own.Reach]
  }

  set reach(reach: number) {
    this.rows.numbers[this.row * Own.Width + Own.Reach] = reach
  }

  /** Whether an offset has shown for a whole tick. */
  get isLate(): boolean {
    return this.rows.numbers[this.row * Own.Width + Own.IsLate] === 1
  }

  set isLate(isLate: boolean) {
    this.rows.numbers[this.row * Own.Width + Own.IsLate] = isLate ? 1 : 0
  }

  /** Reads some fields of the playhead's entity, which may throw, and then takes its place on them. */
  open(head: Playhead, channels: readonly Channel[]): void {
    this.pointAt(head, channels)
    this.rows.numbers[this.row * Own.Width + Own.Index] = this.index
    this.reach = 0
    this.swings = this.isLate = this.isSwapped = false
    this.writes = undefined
    this.begin()
    this.enter()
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

  /** It stays on the array's way while a step or a clip is writing there. */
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

  /** Goes back to `direct` if it came to its object through an array, which no longer leads there. */
  stayWithObject(): void {
    const { direct, channels } = this
    if (!direct || !this.isOpen) return
    let isAstray = this.eid !== 0 && this.isVoid
    for (let i = 0; i < direct.length; i++) {
      if (channels[i].claims !== direct[i].claims && direct[i].isInUse(0)) return
      isAstray ||= !isSameNumber(channels[i], this, direct[i], this)
    }
    if (isAstray) this.move(this, direct)
  }

  /** Takes its offsets off objects that the game has swapped out of their array. False if it has not. */
  leaveSwapped(): boolean {
    if (!this.hasLostHolder) return false
    const { channels } = this
    const holders = this.holders as Holder[]
    this.holders = this.findHolders()
    this.isSwapped = true
    for (const [i, { field }] of channels.entries()) {
      try {
        if (holders[i][field.key] === this.shownAt(i)) holders[i][field.key] = this.restAt(i)
      } catch {
        // The game has destroyed it.
      }
    }
    return true
  }

  /** Whether its array has another object than the one that it last showed its numbers in. */
  get hasLostHolder(): boolean {
    const { channels, holders } = this
    if (holders === undefined || !this.isOpen || this.isVoid) return false
    for (let i = 0; i < channels.length; i++) if (channels[i].baseAt(this) !== holders[i]) return true
    return false
  }

  private findHolders(): Holder[] {
    return this.channels.map((channel) => channel.baseAt(this) as Holder)
  }

  private move(access: Access, channels: readonly Channel[]): void {
    this.leave()
    this.pointAt(access, channels)
    this.enter()
    this.notePlainOffsets()
  }

  private pointAt({ eid }: Access, channels: readonly Channel[]): void {
    this.eid = areCommon(channels) ? 0 : eid
    this.index = this.eid & this.runtime.ecs.indexMask
    this.channels = channels
    this.serial = this.runtime.tweens.made
    this.holders = channels.some(isThroughArray) ? this.findHolders() : undefined
  }

  private enter(): void {
    this.isOpen = true
    for (let i = 0; i < this.channels.length; i++) {
      const { cells, blends } = share(this.runtime, this.channels[i])
      cells.set(this.index, this)
      blends.get(this.index)?.cellChanged()
    }
  }

  forget(): void {
    this.channels = NO_CHANNELS
    this.rows = NO_ROWS
    this.direct = this.holders = undefined
  }

  add(adder: Adder, place = this.adders.length): void {
    const { adders } = this
    for (let i = adders.length; i > place; i--) adders[i] = adders[i - 1]
    adders[place] = adder
    this.notePlainOffsets()
  }

  /** Takes all off without writing the fields. */
  clear(): void {
    this.adders.length = 0
    this.notePlainOffsets()
  }

  remove(adder: Adder): void {
    const { adders } = this
    for (let i = adders.indexOf(adder) + 1; i < adders.length; i++) adders[i - 1] = adders[i]
    adders.pop()
    this.notePlainOffsets()
    if (adders.length === 0 || !this.runtime.stale) this.show()
  }

  /** Closes the cell if nothing is left on top. */
  settle(): void {
    if (this.isOpen && this.adders.length === 0) this.leave()
  }

  private leave(): void {
    this.isOpen = false
    for (let i = 0; i < this.channels.length; i++) {
      const sharing = sharedOf(this.channels[i].claims)
      sharing?.cells.delete(this.index)
      sharing?.blends.get(this.index)?.cellChanged()
      sharing?.detachIfUnused()
    }
  }

  /** Writes the fields. */
  show(): void {
    try {
      this.stayWithObject()
      if (this.isOpen && !this.isVoid) {
        this.followGame()
        this.writeFields()
      }
    } catch (error) {
      this.fail(error)
    }
    this.settle()
  }

  noteRows(): void {
    this.noteRowsOf(false)
  }

  showOverLiveRow(): void {
    this.noteRowsOf(true)
    this.show()
  }

  keep(keeper: Keeper): void {
    keeper.keep(this)
    keeper.keep(this.writes)
  }

  abstract uncover(head: Playhead, channel: Channel): number

  abstract readBase(access: Access, channel: Channel): void

  abstract rebase(access: Access, channel: Channel): void

  abstract endTick(): void

  /** Brings the base up to date with what the fields hold. May throw. */
  abstract followGame(): void

  abstract shownAt(place: number): number

  /** What a field would have without the offsets that are still playing. */
  abstract restAt(place: number): number

  /**
   * Takes what rows have just written for the base.
   * @param areLive Whether those are the rows with live goals, which come after the rest.
   */
  protected abstract noteRowsOf(areLive: boolean): void

  /** Takes the fields as they are for the base. */
  protected abstract begin(): void

  protected abstract writeFields(): void

  /** The claim of the row that has written a field in this tick, or 0. */
  protected writtenBy({ claims }: Channel, areLive: boolean): number {
    const claim = claims.get(this.index)
    return claim !== 0 && isWrittenBy(this.runtime.rows, claim, areLive) ? claim : 0
  }

  /** For a field that a row has left as it was shown: either it has hit on the same number, or it has not been written. */
  protected sample(claim: number, { claims }: Channel): void {
    const { rows, mix } = this.runtime
    mix.time = rows.pageOf(claim).batch.lane.clock.now
    mix.sample(rows.pageOf(claim), rowOf(claim), claims)
  }

  protected get isVoid(): boolean {
    const { ecs, entities } = this.runtime
    return !ecs.isCurrent || entities.wasRemovedAfter(this.eid, this.serial)
  }

  protected fail(error: unknown): void {
    for (const { slot } of this.adders) failLater(this.runtime, slot, error)
  }

  /** Whether its row alone tells what to show, given the offsets. */
  protected get isPlain(): boolean {
    return false
  }

  /** To be called when its adders have changed, or `isPlain`. */
  notePlainOffsets(): void {
    const { adders, rows, row } = this
    const first = adders.length > 0 ? adders[0].plainOffsets : undefined
    const second = adders.length === 2 ? adders[1].plainOffsets : undefined
    this.plainOffsets = adders.length === 1 ? first : undefined
    if (rows.column === undefined) return
    rows.firsts[row] = (adders.length === 1 || second !== undefined) && this.isPlain ? first : undefined
    rows.seconds[row] = second
  }
}
