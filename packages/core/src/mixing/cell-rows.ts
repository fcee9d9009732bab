import type { Keeper } from '../base/keeper'
import { Table } from '../base/table'
import { type Channel, Kind } from '../fields/channel'
import type { ColumnChannel } from '../fields/column-field'
import { round } from '../math/round'
import { pageIdOf, type Rows } from '../rows/rows'
import type { Runtime } from '../runtime/runtime'

/** A row's numbers, which its cell describes. */
export enum Own {
  Base = 0,
  Shown = 1,
  Reach = 2,
  IsLate = 3,
  /** Its entity's, while the row alone tells what to show. Otherwise −1. */
  Index = 4,
  Residue = 5,
  Host = 6,
  HostSerial = 7,
  Width = 8,
}

/** The offsets that entities have at one depth, by their indices. */
export interface PlainOffsets {
  readonly values: Float64Array
}

/** A cell, as its world sees it. */
export interface Mixed {
  rows: CellRows
  row: number
  readonly isOpen: boolean
  /** Takes what rows have just written for the base, before clips write theirs. */
  noteRows(): void
  /** Writes the fields at the end of a tick, when the channel of each sharing has been refreshed. */
  endTick(): void
  /** Once it is closed: lets go of its fields, and is spare. */
  forget(): void
  keep(keeper: Keeper): void
}

/**
 * Whether a row writes in this tick.
 * @param areLive Whether it is asked of the rows with live goals, which come after the rest.
 */
export function isWrittenBy(rows: Rows, claim: number, areLive: boolean): boolean {
  const { lane, motion } = rows.pageOf(claim).batch
  return lane.clock.pace > 0 && motion.isLive === areLive
}

/** The numbers of some cells, side by side. A cell has its row from its opening to the end of the tick that it closes in. */
export class CellRows extends Table {
  numbers = new Float64Array(0)
  readonly cells: Mixed[] = []
  /** For a cell that has only to add up to two offsets: those. */
  readonly firsts: (PlainOffsets | undefined)[] = []
  readonly seconds: (PlainOffsets | undefined)[] = []
  /** For how many ticks it has been empty. */
  idle = 0

  /** @param column If they are all on one column, at the indices of their entities. */
  constructor(readonly column: Channel | undefined) {
    super(Own.Width)
  }

  /** May throw, and then has changed nothing. */
  add(cell: Mixed): void {
    this.include(this.cells.length)
    this.numbers[this.cells.length * Own.Width + Own.Index] = -1
    this.idle = 0
    this.firsts.push(undefined)
    this.seconds.push(undefined)
    cell.rows = this
    cell.row = this.cells.push(cell) - 1
  }

  /** The last row takes its place. */
  remove(row: number): void {
    const { numbers, cells, firsts, seconds } = this
    const last = cells.length - 1
    for (let i = 0; i < Own.Width; i++) numbers[row * Own.Width + i] = numbers[last * Own.Width + i]
    cells[last].row = row
    cells[row] = cells[last]
    firsts[row] = firsts[last]
    seconds[row] = seconds[last]
    cells.pop()
    firsts.pop()
    seconds.pop()
  }

  trim(): void {
    const { length } = this.cells
    this.shrink(length)
    // Popping keeps a list's room, where setting its length does not.
    for (const list of [this.cells, this.firsts, this.seconds]) list.length = length
  }

  /**
   * Does the `endTick` of the cells from `first` on, as long as it takes only their rows: a step has written a new value,
   * or nothing has, and a residue is still on its host. Gives the row that it stopped at.
   */
  showFrom(first: number, { rows, tweens }: Runtime): number {
    const channel = this.column as ColumnChannel | undefined
    if (channel === undefined || channel.kind === Kind.Guarded) return first
    // Each type of array has an access of its own: one that has met many boxes its number.
    // The integers are signed, and wrap where the column's are not.
    const { floats, doubles, column, claims, kind, lowest, highest } = channel
    const { numbers, firsts, seconds } = this
    const integers = kind === Kind.Integer ? channel.integers() : undefined
    const length =
      kind === Kind.Array ? column.length : floats.length + doubles.length + (integers?.length ?? 0)
    // Neighbours are mostly written by one page, or by none.
    let page = 0
    let isWritten = false
    let row = first
    try {
      for (let at = first * Own.Width; row < firsts.length; row++, at += Own.Width) {
        const index = numbers[at + Own.Index] | 0
        if (index < 0 || index >= length) break
        let found = Number.NaN
        if (kind === Kind.Float32) found = floats[index]
        else if (kind === Kind.Float64) found = doubles[index]
        else if (integers !== undefined)
          found = integers[index] + (integers[index] < lowest ? highest + 1 : 0)
        else if (typeof column[index] === 'number') found = +(column as number[])[index]
        const claim = claims.get(index)
        if (pageIdOf(claim) !== page) {
          page = pageIdOf(claim)
          isWritten = claim !== 0 && isWrittenBy(rows, claim, false)
        }
        if (isWritten === (found === numbers[at + Own.Shown])) break
        const base = isWritten ? found : numbers[at + Own.Base]
        const host = numbers[at + Own.Host]
        let value = base
        if (host !== 0) {
          const writer = claim === 0 ? 0 : rows.slotOf(claim)
          if (writer !== host || tweens.serial(writer) !== numbers[at + Own.HostSerial]) break
          value += numbers[at + Own.Residue]
        }
        const offsets = firsts[row]
        const more = seconds[row]
        if (offsets !== undefined) value += offsets.values[index]
        if (more !== undefined) value += more.values[index]
        if (!(Math.abs(value) < 3e38)) break
        if (isWritten) numbers[at + Own.Base] = base
        else if (found !== base) numbers[at + Own.IsLate] = 1
        // As the column has it.
        let shown = found
        if (value !== found) {
          if (kind === Kind.Float32) floats[index] = shown = Math.fround(value)
          else if (kind === Kind.Float64) doubles[index] = shown = value
          else if (integers !== undefined)
            integers[index] = shown = round(Math.min(Math.max(value, lowest), highest))
          else (column as number[])[index] = shown = value
          if (Math.abs(value - base) > numbers[at + Own.Reach])
            numbers[at + Own.Reach] = Math.abs(value - base)
        }
        numbers[at + Own.Shown] = shown
      }
    } catch {
      // The array is frozen, which the cell reports.
    }
    return row
  }
}
