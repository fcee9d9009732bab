import type { Keeper } from '../base/keeper'
import type { Sharing } from '../fields/claims'
import type { Runtime } from '../runtime/runtime'
import type { Feature } from '../state/features'

/** A cell, as its world sees it. */
export interface Mixed {
  readonly isOpen: boolean
  readonly isSpare: boolean
  /** Takes what rows have just written for the base, before clips write theirs. */
  noteRows(): void
  /** Writes the fields at the end of a tick, when the channel of each sharing has been refreshed. */
  endTick(): void
  /** Does that for one on a Float32 column that stays open, if it takes none of the game's code and no memory. */
  tryEndTick(): boolean
  /** Once it is closed: lets go of its fields, and is spare. */
  forget(): void
  keep(keeper: Keeper): void
}

/** So many spare cells are always kept. */
const FEW = 64

function refresh({ channel }: Sharing): void {
  channel.refresh()
}

/** One world's fields that have offsets on top. */
export class Mixer implements Feature {
  /**
   * A closed cell is opened again where it lies. New ones for each hit would lengthen the collector's pauses,
   * and a list that is not in the order of memory is slower to go through.
   */
  cells: Mixed[] = []
  spares: Mixed[] = []

  /** The last tick whose rows' deferred work is done. */
  private caughtUpAt = -1

  constructor(private readonly runtime: Runtime) {}

  /** For clips, before they write. */
  noteRows(): void {
    const { cells } = this
    this.catchUp()
    for (let i = 0; i < cells.length; i++) cells[i].noteRows()
  }

  get isInUse(): boolean {
    return this.cells.length > this.spares.length
  }

  afterBlends(): void {
    const { cells, spares } = this
    this.catchUp()
    if (!this.isInUse) return
    this.runtime.channels.sharings.forEach(refresh)
    let isCalm = this.isCalm
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i]
      if ((isCalm === true && cell.tryEndTick() === true) || cell.isSpare) continue
      cell.endTick()
      isCalm = this.isCalm
      if (cell.isOpen) continue
      cell.forget()
      spares.push(cell)
    }
    if (spares.length > cells.length / 2 + FEW) this.dropSpares()
  }

  keep(keeper: Keeper): void {
    keeper.keep(this)
    for (const cell of this.cells) cell.keep(keeper)
  }

  /** False once the game's code may have removed an entity, or reset the world. */
  private get isCalm(): boolean {
    return this.runtime.deferred.length === 0 && this.runtime.ecs.isCurrent
  }

  private dropSpares(): void {
    this.cells = this.cells.filter((cell) => !cell.isSpare)
    this.spares = []
  }

  private catchUp(): void {
    const { runtime } = this
    if (this.caughtUpAt === runtime.ticks) return
    this.caughtUpAt = runtime.ticks
    if (runtime.deferred.length > 0 && runtime.ecs.isCurrent) runtime.catchUp()
  }
}
