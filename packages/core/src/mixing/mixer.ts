import type { Keeper } from '../base/keeper'
import type { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import type { Sharing } from '../fields/claims'
import type { Runtime } from '../runtime/runtime'
import { type Feature, useFeature } from '../state/features'
import { CellRows, type Mixed } from './cell-rows'
import { meetCells } from './object-cells'
import { Strays } from './strays'

/** So many spare cells are always kept. */
const FEW = 128

/** A column's rows are kept for this many ticks without a cell, because hits tend to come back. */
const LINGER = 60

function refresh({ channel }: Sharing): void {
  channel.refresh()
}

/** One world's fields that have offsets on top. */
export class Mixer implements Feature {
  /** The cells on each column. */
  private readonly byColumn = new Map<Channel, CellRows>()
  /** The rest. */
  readonly others = new CellRows(undefined)
  /** New cells for each hit would lengthen the collector's pauses. */
  readonly spares: Mixed[] = []
  /** How many cells have rows. */
  private count = 0

  /** The last tick whose rows' deferred work is done. */
  private caughtUpAt = -1

  constructor(private readonly runtime: Runtime) {}

  /**
   * Gives a cell its row. If it then fails to open, the tick's end finds it closed.
   * @param column That of a cell on a column at its entity's index.
   */
  seat(cell: Mixed, column: Channel | undefined): void {
    let rows = column ? this.byColumn.get(column) : this.others
    if (!rows) {
      rows = new CellRows(column)
      this.byColumn.set(column as Channel, rows)
    }
    rows.add(cell)
    this.count++
  }

  objectReached(channel: Channel, access: Access): void {
    const { runtime } = this
    // A step may take an object's own cell over to an array.
    if (this.isInUse && meetCells(runtime, channel, access) && !channel.claims.isCommon)
      useFeature(runtime, Strays)
  }

  /** For clips, before they write. Only rotations need it. */
  noteRows(): void {
    const { cells } = this.others
    this.catchUp()
    for (let i = 0; i < cells.length; i++) cells[i].noteRows()
  }

  get isInUse(): boolean {
    return this.count > 0
  }

  afterBlends(): void {
    this.catchUp()
    if (this.isInUse) this.runtime.channels.sharings.forEach(refresh)
    if (this.byColumn.size > 0) this.byColumn.forEach(this.show)
    if (this.isInUse) this.show(this.others)
    if (this.spares.length > this.count + FEW) this.spares.length = 0
  }

  trim(): void {
    for (const rows of this.tables) rows.trim()
  }

  keep(keeper: Keeper): void {
    keeper.keep(this)
    for (const cell of this.spares) cell.keep(keeper)
    for (const rows of this.tables) {
      keeper.keepTable(rows, () => rows.cells.length)
      for (const cell of rows.cells) cell.keep(keeper)
    }
  }

  private get tables(): CellRows[] {
    return [...this.byColumn.values(), this.others]
  }

  private readonly show = (rows: CellRows): void => {
    const { runtime } = this
    const { cells, column } = rows
    if (cells.length > 0) column?.refresh()
    else if (column && ++rows.idle > LINGER) this.byColumn.delete(column)
    for (let row = 0; row < cells.length; ) {
      // The game's code may have removed an entity, or reset the world.
      if (runtime.deferred.length === 0 && runtime.ecs.isCurrent) row = rows.showFrom(row, runtime)
      if (row === cells.length) break
      const cell = cells[row]
      cell.endTick()
      if (cell.isOpen) row++
      else this.retire(cell, rows)
    }
  }

  private retire(cell: Mixed, rows: CellRows): void {
    rows.remove(cell.row)
    cell.forget()
    this.spares.push(cell)
    this.count--
  }

  private catchUp(): void {
    const { runtime } = this
    if (this.caughtUpAt === runtime.ticks) return
    this.caughtUpAt = runtime.ticks
    if (runtime.deferred.length > 0 && runtime.ecs.isCurrent) runtime.catchUp()
  }
}
