import type { Keeper } from '../base/keeper'
import { failLater } from '../engine/end'
import { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import { rowOf } from '../rows/rows'
import type { Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import { CellRows, isWrittenBy, type Mixed, Own, type PlainOffsets } from './cell-rows'
import type { GameWrites } from './game-writes'

/** Something that lies on top of a cell: an additive step's layer, or a part of an additive clip. */
export interface Adder {
  readonly slot: number
  cell: Cell
  /** The channels by which it came, and the entity. */
  readonly way: readonly Channel[]
  readonly eid: number
  addTo(value: Float64Array): void
  /** Where its order matters. Any other goes on top. */
  placeAmong?(adders: readonly Adder[]): number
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

/**
 * A number or a rotation of one entity that has offsets on top. It shows base + offsets, and works that out afresh each
 * time, because adding and subtracting in place would drift. A field that differs from what it showed was moved by the game.
 */
export abstract class Cell extends Access implements Mixed {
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
    this.reach = 0
    this.swings = this.isLate = false
    this.writes = undefined
    this.begin()
    this.enter()
  }

  protected pointAt({ eid }: Access, channels: readonly Channel[]): void {
    this.eid = areCommon(channels) ? 0 : eid
    this.index = this.eid & this.runtime.ecs.indexMask
    this.channels = channels
    this.serial = this.runtime.tweens.made
  }

  forget(): void {
    this.channels = NO_CHANNELS
    this.rows = NO_ROWS
  }

  add(adder: Adder): void {
    const { adders } = this
    const place = adder.placeAmong?.(adders) ?? adders.length
    for (let i = adders.length; i > place; i--) adders[i] = adders[i - 1]
    adders[place] = adder
    this.notePlainOffsets()
  }

  /** Takes all off without writing the fields. */
  clear(): void {
    this.adders.length = 0
    this.notePlainOffsets()
  }

  /** The same for one. */
  drop(adder: Adder): void {
    const { adders } = this
    for (let i = adders.indexOf(adder) + 1; i < adders.length; i++) adders[i - 1] = adders[i]
    adders.pop()
    this.notePlainOffsets()
  }

  remove(adder: Adder): void {
    this.drop(adder)
    if (this.adders.length === 0 || !this.runtime.stale) this.show()
  }

  /** Closes the cell if nothing is left on top. */
  settle(): void {
    if (this.isOpen && this.adders.length === 0) this.leave()
  }

  /** Writes the fields. */
  show(): void {
    try {
      this.stayWithObject()
      if (this.isOpen && !this.isVoid && !this.waitsForTick) {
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

  abstract shownAt(place: number): number

  abstract stayWithObject(): void

  /** Brings the base up to date with what the fields hold. May throw. */
  abstract followGame(): void

  /**
   * Takes what rows have just written for the base.
   * @param areLive Whether those are the rows with live goals, which come after the rest.
   */
  protected abstract noteRowsOf(areLive: boolean): void

  protected abstract get waitsForTick(): boolean

  /** Takes its place on its channels. */
  protected abstract enter(): void

  protected abstract leave(): void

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
    const page = rows.pageOf(claim)
    mix.share[0] = page.batch.lane.clock.now
    page.toProgress(rowOf(claim), mix.share, 0)
    mix.evaluateRow(page, rowOf(claim), claims)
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

  /** To be called when its adders have changed, or their `plainOffsets`, or `isPlain`, or a residue. */
  notePlainOffsets(): void {
    const { adders, rows, row } = this
    const first = adders.length > 0 ? adders[0].plainOffsets : undefined
    const second = adders.length === 2 ? adders[1].plainOffsets : undefined
    this.plainOffsets = adders.length === 1 ? first : undefined
    if (rows.column === undefined) return
    const isPlain =
      this.isOpen && this.isPlain && adders.length === +(first !== undefined) + +(second !== undefined)
    rows.numbers[row * Own.Width + Own.Index] = isPlain ? this.index : -1
    rows.firsts[row] = first
    rows.seconds[row] = second
  }
}
