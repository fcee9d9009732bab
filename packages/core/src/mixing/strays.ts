import { failLater } from '../engine/end'
import { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import type { Runtime } from '../runtime/runtime'
import type { Feature } from '../state/features'
import { type Adder, type Cell, isThroughArray } from './cell'
import { same } from './game-writes'
import { Mixer } from './mixer'
import { type CellKind, openCell } from './open-cell'

const access = /* @__PURE__ */ new Access()

/** Keeps the offsets that came through an array of objects on the objects that it has now. */
export class Strays implements Feature {
  constructor(private readonly runtime: Runtime) {}

  beforeTick(): void {
    this.runtime.perform(this.follow)
  }

  /** All leave before any arrives, as two entities may have exchanged their objects. */
  private readonly follow = (): void => {
    const cells = this.runtime.features.use(Mixer).others.cells as Cell[]
    const moves: (() => void)[] = []
    for (let i = 0; i < cells.length; i++) {
      try {
        cells[i].stayWithObject()
        if (cells[i].isOpen && cells[i].adders.some(this.isAstray)) this.leave(cells[i], moves)
        else if (cells[i].leaveSwapped()) moves.push(cells[i].followGame.bind(cells[i]))
      } catch {
        // The cell's next write meets the same fault.
      }
    }
    for (const move of moves) {
      try {
        move()
      } catch {
        // Likewise.
      }
    }
  }

  /** Whether its cell has gone over to another way, and its own leads elsewhere by now. */
  private readonly isAstray = ({ way, eid, slot, cell }: Adder): boolean => {
    if (!isThroughArray(way[0]) || this.runtime.isVoid(slot, eid)) return false
    access.point(this.runtime, eid)
    for (let i = 0; i < way.length; i++)
      if (way[i].baseAt(access) !== cell.channels[i].baseAt(cell)) return true
    return false
  }

  private leave(cell: Cell, moves: (() => void)[]): void {
    const { runtime } = this
    const { head } = runtime
    const strays = cell.adders.filter(this.isAstray)
    const shown = Float64Array.from(cell.channels, (_, i) => cell.shownAt(i))
    for (const adder of strays) cell.remove(adder)
    const bare = shown.map((_, i) => cell.shownAt(i))
    for (const adder of strays) {
      moves.push(() => {
        try {
          head.point(runtime, adder.eid)
          // An object that was given the old one's values has the offsets in them.
          if (
            same(
              shown,
              shown.map((_, i) => read(adder.way[i], head)),
            )
          )
            for (const [i, channel] of adder.way.entries()) {
              head.value = bare[i]
              channel.write(head)
            }
          openCell(head, adder.way, cell.constructor as CellKind<Cell>).adopt(adder, cell)
        } catch (error) {
          cell.adopt(adder, cell)
          failLater(runtime, adder.slot, error)
        }
      })
    }
  }
}

function read(channel: Channel, at: Access): number {
  channel.read(at)
  return at.value
}
