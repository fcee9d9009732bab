export type Numbers = Float64Array | Float32Array | Int32Array | Uint16Array | Uint8Array

/** A longer copy of a typed array. */
export function lengthened<T extends Numbers>(array: T, length: number): T {
  const longer = new (array.constructor as new (length: number) => T)(length)
  longer.set(array)
  return longer
}

/** Columns of one length that grow together: every typed array that a subclass declares. */
export class Table {
  capacity = 0

  /** Makes room for `row`. Growth is modest, because spare rows count against each tween's memory. */
  include(row: number): void {
    if (row >= this.capacity) this.reserve(row + (row >> 3) + 64)
  }

  reserve(capacity: number): void {
    if (capacity <= this.capacity) return
    // All are allocated before any is replaced, so running out of memory changes nothing.
    const columns = Object.entries(this)
      .filter(([, column]) => ArrayBuffer.isView(column))
      .map(([name, column]) => [name, lengthened(column as Numbers, capacity)])
    Object.assign(this, Object.fromEntries(columns))
    this.capacity = capacity
  }
}
