// What lies under the offsets on a field, and what has been learnt of the game's own writes to it.
import { RotationCell } from '../clips/rotation-cell'
import { Access } from '../fields/access'
import type { Field } from '../fields/field'
import { looker } from '../fields/holder'
import type { Cell } from '../mixing/cell'
import { GameWrites } from '../mixing/game-writes'
import type { MovableCell } from '../mixing/movable-cell'
import { NumberCell } from '../mixing/number-cell'
import { findCell, openCell } from '../mixing/open-cell'
import { sharedOf } from '../mixing/shared-field'
import type { Runtime } from '../runtime/runtime'
import { type Arrival, reorder } from './arrival'
import type { Saved } from './format'
import type { Saving } from './streams'

type SavedBase = Saved<'BASE'>

/** Which of the game's writes came by swapping an object into an array. Their sum ends a history, unless it is 0. */
enum Swap {
  Last = 1,
  Unread = 2,
}

/** The cell on a field of a tween, or under it. It leaves `looker` at the field's entity. */
export function cellOn(runtime: Runtime, slot: number, field: Field): MovableCell | undefined {
  const channel = field.reach(runtime, slot, looker)
  const way = channel.wayInUse(looker)
  return (
    (sharedOf(way.claims)?.cells.get(looker.index) as MovableCell | undefined) ??
    findCell(runtime, way, looker)
  )
}

/** What a cell's fields hold now. NaN for one that cannot be read. */
export function heldUnder(cell: Cell): number[] {
  const access = Object.assign(new Access(), { eid: cell.eid, index: cell.index })
  return cell.channels.map((channel) => {
    try {
      channel.read(access)
      return access.value
    } catch {
      // Its tweens report the fault when they meet it.
      return Number.NaN
    }
  })
}

export function shownBy(cell: Cell): number[] {
  return cell.channels.map((_, place) => cell.shownAt(place))
}

function historyOf({ written, added, moved, gains, summed, decided }: GameWrites): Float64Array[] {
  return [written, added, moved, gains, summed, decided]
}

export function saveBases(saving: Saving): SavedBase[] {
  const { runtime, slots } = saving
  const bases = new Map<Cell, SavedBase>()
  for (const [tween, slot] of runtime.channels.sharings.size > 0 ? slots.entries() : []) {
    for (const { field, index } of runtime.tweens.isLive(slot) ? saving.layoutOf(slot).moves : []) {
      const cell = cellOn(runtime, slot, field)
      const isOwn = cell?.adders.length === 0 || cell?.adders.some((adder) => adder.slot === slot)
      if (cell && isOwn && !bases.has(cell))
        bases.set(cell, { tween, move: index, ...saveCell(saving, cell) })
    }
  }
  return [...bases.values()]
}

function saveCell(saving: Saving, cell: MovableCell): Omit<SavedBase, 'tween' | 'move'> {
  const { tweens } = saving.runtime
  const { reach, swings, isLate } = cell
  const {
    residue = 0,
    host = 0,
    hostSerial,
    hasKeepers = false,
  } = (cell instanceof NumberCell ? cell : {}) as Partial<NumberCell>
  const base = cell instanceof RotationCell ? cell.base : Float64Array.of((cell as NumberCell).base)
  const shown = shownBy(cell)
  const values = heldUnder(cell).map((held, i) => ({ base: base[i], shown: shown[i], held }))
  const isSwapped = cell.isSwapped && values.some((value) => value.held !== value.shown)
  const writes = cell.writes ?? (isSwapped ? new GameWrites(base, isLate) : undefined)
  const swaps = (writes?.wasSwapped ? Swap.Last : 0) | (isSwapped ? Swap.Unread : 0)
  return {
    values,
    residue,
    host: host > 0 && tweens.serial(host) === hostSerial ? saving.placeOf(host) : undefined,
    isOnBlend: host < 0,
    reach,
    swings,
    hasKeepers,
    isLate,
    writes: writes && {
      ...writes,
      history: [...historyOf(writes).flatMap((numbers) => [...numbers]), ...(swaps === 0 ? [] : [swaps])],
    },
  }
}

export function loadBase(arrival: Arrival, saved: SavedBase): void {
  const { runtime, tweens } = arrival
  const { slot, layout } = tweens[saved.tween]
  const field = layout.moves[saved.move]?.field
  if (!field || !runtime.tweens.isLive(slot)) return
  const cell =
    cellOn(runtime, slot, field) ?? (saved.residue === 0 ? undefined : openUnder(runtime, slot, field))
  if (cell?.channels.length !== saved.values.length) return
  const hasOthers = !reorder(arrival, cell.adders)
  const held = heldUnder(cell)
  // The game need not have loaded the field. Only what it had written before the save counts as its write.
  const isLoaded = !hasOthers && saved.values.every((value, i) => value.held === held[i])
  const shown = saved.values.map((value, i) =>
    isLoaded ? value.shown : held[i] + (value.shown - value.held),
  )
  const base = saved.values.map((value) => value.base)
  if (cell instanceof RotationCell) {
    cell.base.set(base)
    cell.shown.set(shown)
  } else {
    const host = saved.isOnBlend ? -1 : saved.host === undefined ? 0 : tweens[saved.host].slot
    const { residue } = saved
    const hasKeepers = saved.hasKeepers || (hasOthers && (cell as NumberCell).hasKeepers)
    const hostSerial = host > 0 ? runtime.tweens.serial(host) : 0
    Object.assign(cell as NumberCell, {
      base: base[0],
      shown: shown[0],
      residue,
      host,
      hostSerial,
      hasKeepers,
    })
  }
  cell.reach = Math.max(saved.reach || 0, hasOthers ? cell.reach : 0)
  cell.swings = saved.swings || (hasOthers && cell.swings)
  cell.isLate = saved.isLate
  cell.writes = undefined
  if (saved.writes) loadWrites(cell, saved.writes, arrival.wallShift)
  cell.notePlainOffsets()
  if (!isLoaded) cell.show()
}

/** For what ended offsets have left on top of a field that is still moving. */
function openUnder(runtime: Runtime, slot: number, field: Field): MovableCell {
  const { head } = runtime
  const channel = field.reach(runtime, slot, looker)
  head.slot = slot
  head.point(runtime, looker.eid)
  return openCell(head, channel.alone, NumberCell)
}

function loadWrites(
  cell: MovableCell,
  { history, ended, ...rest }: Saved<'GAME_WRITES'>,
  wallShift: number,
): void {
  const writes = Object.assign(new GameWrites(new Float64Array(cell.channels.length), false), rest, {
    ended: ended + wallShift,
  })
  let next = 0
  for (const numbers of historyOf(writes))
    for (let i = 0; i < numbers.length; i++) numbers[i] = history[next++] ?? 0
  const swaps = history[next] ?? 0
  writes.wasSwapped = (swaps & Swap.Last) !== 0
  cell.isSwapped = (swaps & Swap.Unread) !== 0
  cell.writes = writes
}
