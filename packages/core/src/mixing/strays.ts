import { failLater } from '../engine/end'
import { Access } from '../fields/access'
import { ByNumber } from '../fields/by-number'
import type { Runtime } from '../runtime/runtime'
import { type Feature, useFeature } from '../state/features'
import type { Adder } from './cell'
import { Mixer } from './mixer'
import { isThroughArray, type MovableCell } from './movable-cell'
import { sharerOf } from './object-cells'
import { type CellKind, openCell } from './open-cell'

const access = /* @__PURE__ */ new Access()

/** Keeps the offsets that came through an array of objects on the objects that it has now. */
export class Strays implements Feature {
  constructor(private readonly runtime: Runtime) {}

  beforeTick(): void {
    this.runtime.perform(this.followForTick)
  }

  /** Objects may yet be swapped again before the tick, so none is read as a write of the game's, and a hole is no fault. */
  beforeSave(): void {
    this.runtime.perform(() => this.follow(this.cells, false))
  }

  /** The same for one cell, in the middle of a cue. False if it stays where it is. */
  mend(cell: MovableCell): boolean {
    const { channels } = cell
    this.follow([cell], false)
    cell.settle()
    return !cell.isOpen || cell.channels.some((channel, i) => channel !== channels[i])
  }

  private get cells(): MovableCell[] {
    return useFeature(this.runtime, Mixer).others.cells as MovableCell[]
  }

  private readonly followForTick = (): void => this.follow(this.cells, true)

  /** All leave before any arrives, as two entities may have exchanged their objects. */
  private follow(cells: readonly MovableCell[], isTick: boolean): void {
    const arrivals: (() => void)[] = []
    const swapped = new Set<MovableCell>()
    for (const cell of cells) {
      try {
        cell.stayWithObject()
        cell.leaveSwapped()
        if (cell.isOpen && cell.isSwapped) swapped.add(cell)
        if (cell.isOpen && cell.adders.some(this.isAstray)) this.split(cell, arrivals, isTick)
      } catch {
        // The cell's next write meets the same fault, and reports it.
      }
    }
    for (const arrive of arrivals) arrive()
    if (swapped.size > 0) takeUpObjects(this.runtime, cells, swapped, isTick)
  }

  /** Whether its cell has gone over to another way, and its own leads elsewhere by now. */
  private readonly isAstray = ({ way, eid, slot, cell }: Adder): boolean => {
    if (!isThroughArray(way[0]) || this.runtime.isVoid(slot, eid)) return false
    access.point(this.runtime, eid)
    for (let i = 0; i < way.length; i++)
      if (way[i].baseAt(access) !== cell.channels[i].baseAt(cell)) return true
    return false
  }

  private split(cell: MovableCell, arrivals: (() => void)[], isTick: boolean): void {
    const strays = cell.adders.filter((adder) => this.isAstray(adder) && (isTick || !leadsToHole(adder)))
    const shown = cell.channels.map((_, i) => cell.shownAt(i))
    const bare = cell.channels.map((_, i) => cell.restAt(i))
    for (const adder of strays) {
      // A new object is not written until it is known what else lies on it.
      if (cell.isSwapped) cell.drop(adder)
      else cell.remove(adder)
      arrivals.push(() => this.arrive(adder, cell, shown, bare))
    }
  }

  /** The last two are what its former cell showed, and would have without its offsets. */
  private arrive(adder: Adder, former: MovableCell, shown: number[], bare: number[]): void {
    const { runtime } = this
    const { head } = runtime
    const { way } = adder
    try {
      head.point(runtime, adder.eid)
      const isCopy = way.every((channel, i) => {
        channel.read(head)
        return head.value === shown[i]
      })
      for (let i = 0; isCopy && i < way.length; i++) {
        head.value = bare[i]
        way[i].write(head)
      }
      openCell(head, way, former.constructor as CellKind<MovableCell>).adopt(adder, former)
    } catch (error) {
      former.adopt(adder, former)
      failLater(runtime, adder.slot, error)
    }
  }
}

function leadsToHole(adder: Adder): boolean {
  return adder.way.some((channel) => channel.baseAt(adder) === channel)
}

/** Swapped cells join any offsets that their new objects have. If `reads`, the rest read those objects. */
function takeUpObjects(
  runtime: Runtime,
  cells: readonly MovableCell[],
  swapped: ReadonlySet<MovableCell>,
  reads: boolean,
): void {
  const byNumber = new ByNumber<MovableCell>()
  for (const cell of [...cells.filter((each) => each.isOpen && !swapped.has(each)), ...swapped]) {
    try {
      const [channel] = cell.channels
      const first = byNumber.get(channel, cell)
      if (!first) byNumber.set(channel, cell, cell)
      else if (swapped.has(cell)) {
        cell.pourInto(first)
        first.goToObject()
      }
      if (!cell.isOpen || !swapped.has(cell)) continue
      if (cell.channels.some((own) => sharerOf(runtime, own, cell))) cell.goToObject()
      if (reads) cell.followGame()
    } catch {
      // The cell's next write meets the same fault, and reports it.
    }
  }
}
