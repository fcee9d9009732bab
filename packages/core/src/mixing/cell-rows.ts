import type { Keeper } from '../base/keeper'
import { Table } from '../base/table'
import type { Channel } from '../fields/channel'
import type { Rows } from '../rows/rows'

/** A row's numbers, which its cell describes. */
export enum Own {
  Base = 0,
  Shown = 1,
  Reach = 2,
  IsLate = 3,
  Index = 4,
  Width = 5,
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
  /** For a cell that has only to add one offset or two: those. Otherwise its first is undefined. */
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
   * or nothing has. Gives the row that it stopped at.
   */
  showFrom(first: number, rows: Rows): number {
    if (this.column === undefined) return first
    const { floats, claims } = this.column
    const { numbers, firsts, seconds } = this
    for (let row = first, at = first * Own.Width; ; row++, at += Own.Width) {
      const offsets = row < firsts.length ? firsts[row] : undefined
      if (offsets === undefined) return row
      const index = numbers[at + Own.Index] | 0
      if (index >= floats.length) return row
      const found = floats[index]
      const claim = claims.get(index)
      const isWritten = claim !== 0 && isWrittenBy(rows, claim, false)
      if (isWritten ? found === numbers[at + Own.Shown] : found !== numbers[at + Own.Shown]) return row
      const base = isWritten ? found : numbers[at + Own.Base]
      const more = seconds[row]
      let value = base + offsets.values[index]
      if (more !== undefined) value += more.values[index]
      if (!(Math.abs(value) < 3e38)) return row
      if (found !== base) numbers[at + Own.IsLate] = 1
      numbers[at + Own.Base] = base
      numbers[at + Own.Shown] = found
      if (value === found) continue
      if (Math.abs(value - base) > numbers[at + Own.Reach]) numbers[at + Own.Reach] = Math.abs(value - base)
      floats[index] = numbers[at + Own.Shown] = Math.fround(value)
    }
  }
}
