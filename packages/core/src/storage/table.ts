export type Numbers = Float64Array | Float32Array | Int32Array

/** A longer copy of a typed array. */
export function lengthened<T extends Numbers>(array: T, length: number): T {
  const longer = new (array.constructor as new (length: number) => T)(length)
  longer.set(array)
  return longer
}

/** Rows of numbers that grow together, in every typed array that a subclass declares. */
export class Table {
  capacity = 0

  /** @param width How many elements of each array a row takes. */
  constructor(readonly width = 1) {}

  /**
   * Makes room for `row`. Spare rows count against each tween's memory, so growth is modest.
   * @param likely How many rows will probably be needed. Up to that it is faster.
   */
  include(row: number, likely = 0): void {
    if (row >= this.capacity) this.reserve(64 + (row < likely ? Math.min(row * 2, likely) : row + (row >> 2)))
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
