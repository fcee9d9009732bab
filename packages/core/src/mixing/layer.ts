import type { SideColumn } from '../base/side-column'
import { Table } from '../base/table'
import type { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import type { Field } from '../fields/field'
import type { Playhead } from '../runtime/playhead'
import type { Adder } from './cell'
import type { NumberCell } from './number-cell'

const NO_WAY: readonly Channel[] = []

/** The values of the layers at one depth. Rows are entity indices. */
export class Offsets extends Table {
  values = new Float64Array(0)
}

/** A private number of one tween, which its additive steps move like any field, and which lies on top of a real one. */
export class Layer implements Adder {
  slot = 0
  eid = 0
  index = 0
  way: readonly Channel[] = NO_WAY
  field!: Field
  channel!: Channel & { readonly offsets: Offsets; readonly byIndex: SideColumn<Layer> }
  /** Whether its last offset outlasts the tween. */
  stays = false
  /** The same tween's next. */
  next: Layer | undefined = undefined
  /** How much of `value` is in the cell's base or residue by now. */
  folded = Number.NaN
  /** By address: what `folded` was when each of the same tween's ordinary steps read the field. */
  absorbed: Map<number, number> | undefined = undefined

  constructor(public cell: NumberCell) {}

  /** Lays it on its cell, with no offset yet. */
  begin(
    { slot, eid, index }: Access,
    field: Field,
    under: Channel,
    channel: Layer['channel'],
    stays: boolean,
  ): void {
    const { cell } = this
    this.slot = slot
    this.eid = eid
    this.index = index
    this.way = under.alone
    this.field = field
    this.channel = channel
    this.stays = stays
    this.next = this.absorbed = undefined
    channel.offsets.values[index] = this.folded = 0
    cell.spare = undefined
    cell.hasKeepers ||= stays
    cell.add(this)
    cell.swings ||= !stays
  }

  get value(): number {
    return this.channel.offsets.values[this.index]
  }

  get plainOffsets(): Offsets | undefined {
    const isPlain = this.folded === 0 && this.absorbed === undefined && this.index === this.cell.index
    return isPlain ? this.channel.offsets : undefined
  }

  addTo(value: Float64Array): void {
    value[0] += this.channel.offsets.values[this.index] - this.folded
  }

  absorb(head: Playhead, isHost: boolean): void {
    if (!this.stays) return
    if (this.channel.claims.get(this.index) === 0 && (head.slot === this.slot || !isHost)) {
      head.value += this.value - this.folded
      this.folded = this.value
    }
    if (head.slot === this.slot) this.absorbed = (this.absorbed ?? new Map()).set(head.step, this.folded)
  }

  recall(slot: number, step: number): void {
    if (slot === this.slot && this.stays) this.folded = this.absorbed?.get(step) ?? 0
  }

  end(): void {
    if (this.stays) this.cell.leaveBehind(this.value - this.folded)
    this.cell.remove(this)
    this.cell.spare = this
    this.field = undefined as never
    this.way = NO_WAY
  }
}
