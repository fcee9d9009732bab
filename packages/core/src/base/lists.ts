import { Table } from './table'

/**
 * Circular doubly linked lists of slots, linked by the first two integers of each slot's row.
 * A slot is in at most one. The caller keeps each list's first slot at `heads[at]`, where 0 means empty.
 */
export class Lists extends Table {
  ints = new Int32Array(0)

  previous(slot: number): number {
    return this.ints[slot * this.width]
  }

  append(heads: Int32Array, at: number, slot: number): void {
    const { ints, width } = this
    const first = heads[at] || slot
    const last = first === slot ? slot : ints[first * width]
    heads[at] = first
    ints[slot * width] = last
    ints[slot * width + 1] = first
    ints[last * width + 1] = slot
    ints[first * width] = slot
  }

  remove(heads: Int32Array, at: number, slot: number): void {
    const { ints, width } = this
    const before = ints[slot * width]
    const after = ints[slot * width + 1]
    ints[before * width + 1] = after
    ints[after * width] = before
    if (heads[at] === slot) heads[at] = after === slot ? 0 : after
  }

  /** Adds the slots of the list that begins with `first` to `slots`. */
  collect(first: number, slots: number[]): number[] {
    for (let slot = first; slot !== 0; ) {
      slots.push(slot)
      slot = this.ints[slot * this.width + 1]
      if (slot === first) break
    }
    return slots
  }
}
