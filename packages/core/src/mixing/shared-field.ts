import type { Keeper } from '../base/keeper'
import { readPresent } from '../engine/read-field'
import type { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import { keepChannel } from '../fields/channel'
import type { Channels } from '../fields/channels'
import type { Claims, Sharing } from '../fields/claims'
import type { Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import { ByEntity } from './by-entity'

/** The clips on some fields. Towards steps they are one writer. Each method is about a field that they have. */
export interface Blending {
  slotsOn(claims: Claims, index: number): number[]
  isRotation(head: Playhead, channel: Channel): boolean
  /** Its value at the present instant. */
  peek(head: Playhead, channel: Channel): number
  /** Brings `head.value` up to the present instant, and sets `mix.goal` to where it is heading. */
  read(head: Playhead, channel: Channel): void
  evict(head: Playhead, claims: Claims, mark: number): void
  takeBack(head: Playhead, claims: Claims): boolean
  /** A cell has been opened on it, or closed. */
  cellChanged(): void
}

/** Offsets on top of one number or one rotation of an entity. */
export interface Overlay {
  isOpen: boolean
  /** Whether its objects have been swapped since it last read them. */
  readonly isSwapped: boolean
  /** The object's own channels, if it has been reached by those. */
  readonly direct: readonly Channel[] | undefined
  readonly channels: readonly Channel[]
  readonly adders: readonly { readonly slot: number }[]
  /** Sets `head.value` to the base. Then adds to that, and returns, the offsets at rest that the playhead's step starts from. */
  uncover(head: Playhead, channel: Channel): number
  readBase(access: Access, channel: Channel): void
  /** Makes `access.value` the base. */
  rebase(access: Access, channel: Channel): void
  /** Goes on by another way to the number that it has with some claims. */
  moveTo(access: Access, claims: Claims, channel: Channel): void
  /** Gives its offsets to another that has turned out to be on the same numbers, and closes. */
  pourInto(other: Overlay): void
  /** Goes back to its object, if it has been named directly and an array no longer leads there. */
  stayWithObject(): void
  /** Takes its offsets off an object that the game has swapped out. */
  leaveSwapped(): void
  /** Leaves the field if nothing is left on top. */
  settle(): void
  /** A row with a live goal has just written the field, after all else in the tick. */
  showOverLiveRow(): void
}

/** Adds to a field as time goes by, as root motion does. */
export interface Drift {
  /** Adds what is due to the accessed entity by the present instant. */
  bringUpToDate(access: Access): void
}

/** The blends and the offsets that entities have on one field. */
export class SharedField implements Sharing {
  readonly blends: ByEntity<Blending>
  readonly cells: ByEntity<Overlay>
  readonly claims: Claims
  private drift: Drift | undefined = undefined
  /** How many entities it moves. */
  private drifting = 0

  constructor(
    private readonly channels: Channels,
    readonly channel: Channel,
  ) {
    const { claims } = channel
    this.claims = claims
    this.blends = new ByEntity(claims.isCommon)
    this.cells = new ByEntity(claims.isCommon)
    claims.sharing = this
    // Claims that are in use stay with their channel when its column is replaced.
    claims.count++
    channels.sharings.add(this)
  }

  detach(): void {
    // In a restore. An object may still know of one that the snapshot does not have.
    if (this.cells.size > 0) for (const cell of this.cells.values()) cell.isOpen = false
    this.claims.sharing = undefined
    this.claims.count--
    this.channels.sharings.delete(this)
  }

  detachIfUnused(): void {
    if (this.blends.size + this.cells.size === 0 && !this.drift) this.detach()
  }

  /** For one more entity. */
  addDrift(drift: Drift): void {
    this.drift = drift
    this.drifting++
  }

  removeDrift(): void {
    if (--this.drifting === 0) this.drift = undefined
    this.detachIfUnused()
  }

  has(index: number): boolean {
    return this.blends.has(index) || this.cells.has(index)
  }

  /** It finds the value under the offsets that are still moving. */
  read(head: Playhead, channel: Channel): void {
    if (this.drift) {
      this.drift.bringUpToDate(head)
      channel.read(head)
    }
    const absorbed = this.cellAt(head.index)?.uncover(head, channel) ?? 0
    const blend = this.blends.get(head.index)
    if (blend) blend.read(head, channel)
    else readPresent(head, channel)
    head.value += absorbed
    head.runtime.mix.goal += absorbed
  }

  write(access: Access, channel: Channel): void {
    this.drift?.bringUpToDate(access)
    const cell = this.cellAt(access.index)
    if (cell) cell.rebase(access, channel)
    else channel.write(access)
  }

  evict(head: Playhead, mark: number): void {
    this.drift?.bringUpToDate(head)
    this.blends.get(head.index)?.evict(head, this.claims, mark)
  }

  takeBack(head: Playhead): boolean {
    return this.blends.get(head.index)?.takeBack(head, this.claims) ?? true
  }

  handOver(index: number, access: Access, channel: Channel): void {
    const cell = this.cellAt(index)
    if (!cell) return
    sharedOf(channel.claims)?.cellAt(access.index)?.stayWithObject()
    const there = sharedOf(channel.claims)?.cellAt(access.index)
    there?.leaveSwapped()
    // One that the object is new to would take these offsets for part of its base.
    if (there?.isSwapped) there.pourInto(cell)
    if (there?.isOpen) cell.pourInto(there)
    else cell.moveTo(access, this.claims, channel)
  }

  blendersOf(index: number): number[] | undefined {
    return this.blends.get(index)?.slotsOn(this.claims, index)
  }

  cellAt(index: number): Overlay | undefined {
    this.cells.get(index)?.settle()
    return this.cells.get(index)
  }

  keep(keeper: Keeper): void {
    for (const part of [this, this.blends, this.cells]) keeper.keep(part)
    keepChannel(keeper, this.channel)
    for (const cell of this.cells.values()) {
      keeper.keep(cell)
      for (const channel of [...cell.channels, ...(cell.direct ?? [])]) keepChannel(keeper, channel)
    }
  }
}

/** Undefined while no entity has a blend or an offset on the field. */
export function sharedOf({ sharing }: Claims): SharedField | undefined {
  return sharing as SharedField | undefined
}

export function share({ channels }: Runtime, channel: Channel): SharedField {
  return sharedOf(channel.claims) ?? new SharedField(channels, channel)
}
