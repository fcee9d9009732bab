import type { Runtime } from '../world/runtime'

export type Numbers = Float64Array | Float32Array | Int32Array

/** A longer copy of a typed array. One that is long enough stays: its table may have run out of memory half way. */
export function lengthened<T extends Numbers>(array: T, length: number): T {
  if (length <= array.length) return array
  const longer = new (array.constructor as new (length: number) => T)(length)
  longer.set(array)
  return longer
}

/** Spare rows count against each tween's memory, so growth is by a quarter. Up to `likely` it is by doubling, to end there. */
function roomFor(row: number, likely = 0): number {
  let rows = likely
  while (rows > row * 2) rows >>= 1
  return 64 + Math.max(rows, row + (row >> 2))
}

/** Rows of numbers that grow together, in every typed array that a subclass declares. */
export class Table {
  capacity = 0

  /** @param width How many elements of each array a row takes. */
  constructor(readonly width = 1) {}

  /**
   * Makes room for `row`.
   * @param likely How many rows will probably be needed.
   */
  include(row: number, likely?: number): void {
    if (row >= this.capacity) this.reserve(roomFor(row, likely))
  }

  /** Does `include` in the middle of work that must go on. False, with the cause reported, if memory is short. */
  tryInclude(row: number, { tweens, errors }: Runtime): boolean {
    try {
      this.include(row, tweens.used)
    } catch (error) {
      errors.push(error)
    }
    return row < this.capacity
  }

  /** Gives all its memory back. */
  release(): void {
    const columns = this as Record<string, unknown>
    for (const name in columns) {
      if (ArrayBuffer.isView(columns[name])) columns[name] = (columns[name] as Numbers).slice(0, 0)
    }
    this.capacity = 0
  }

  reserve(capacity: number): void {
    if (capacity <= this.capacity) return
    const columns = this as Record<string, unknown>
    for (const name in columns) {
      if (ArrayBuffer.isView(columns[name]))
        columns[name] = lengthened(columns[name] as Numbers, capacity * this.width)
    }
    this.capacity = capacity
  }
}
