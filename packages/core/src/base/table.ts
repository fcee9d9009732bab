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

  /** Does `include` in the middle of work that must go on. False, with the cause among `errors`, if memory is short. */
  tryInclude(row: number, likely: number, errors: unknown[]): boolean {
    try {
      this.include(row, likely)
    } catch (error) {
      errors.push(error)
    }
    return row < this.capacity
  }

  reserve(capacity: number): void {
    if (capacity <= this.capacity) return
    this.replaceColumns((column) => lengthened(column, capacity * this.width))
    this.capacity = capacity
  }

  /** Gives back the memory of the rows from `capacity` on. */
  shrink(capacity: number): void {
    if (capacity >= this.capacity) return
    this.capacity = capacity
    this.replaceColumns((column) => column.slice(0, capacity * this.width))
  }

  protected replaceColumns(replace: (column: Numbers) => Numbers): void {
    const columns = this as Record<string, unknown>
    for (const name in columns)
      if (ArrayBuffer.isView(columns[name])) columns[name] = replace(columns[name] as Numbers)
  }
}
