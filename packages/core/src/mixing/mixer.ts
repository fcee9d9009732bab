import type { Keeper } from '../base/keeper'
import type { Sharing } from '../fields/claims'
import type { Runtime } from '../runtime/runtime'
import type { Feature } from '../state/features'

/** A cell, as its world sees it. */
export interface Mixed {
  readonly isOpen: boolean
  /** Takes what rows have just written for the base, before clips write theirs. */
  noteRows(): void
  /** Writes the fields at the end of a tick, when the channel of each sharing has been refreshed. */
  endTick(): void
  keep(keeper: Keeper): void
}

function refresh({ channel }: Sharing): void {
  channel.refresh()
}

/** One world's fields that have offsets on top. */
export class Mixer implements Feature {
  /** Each tick drops those that are spent. */
  readonly cells: Mixed[] = []

  /** The last tick whose rows' deferred work is done. */
  private caughtUpAt = -1

  constructor(private readonly runtime: Runtime) {}

  /** For clips, before they write. */
  noteRows(): void {
    const { cells } = this
    this.catchUp()
    for (let i = 0; i < cells.length; i++) cells[i].noteRows()
  }

  afterBlends(): void {
    const { cells } = this
    this.catchUp()
    if (cells.length > 0) this.runtime.channels.sharings.forEach(refresh)
    let kept = 0
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i]
      cell.endTick()
      if (cell.isOpen) cells[kept++] = cell
    }
    if (kept < cells.length) cells.length = kept
  }

  keep(keeper: Keeper): void {
    keeper.keep(this)
    for (const cell of this.cells) cell.keep(keeper)
  }

  private catchUp(): void {
    const { runtime } = this
    if (this.caughtUpAt === runtime.ticks) return
    this.caughtUpAt = runtime.ticks
    if (runtime.deferred.length > 0 && runtime.ecs.isCurrent) runtime.catchUp()
  }
}
