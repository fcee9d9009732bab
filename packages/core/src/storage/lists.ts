import { Table } from './table'

/**
 * Circular doubly linked lists of slots. A slot is in at most one. The caller keeps each list's
 * first slot at `heads[list]`, where 0 means empty.
 */
export class Lists extends Table {
  previous = new Int32Array(0)
  next = new Int32Array(0)

  append(heads: Int32Array, list: number, slot: number): void {
    const first = heads[list] || slot
    const last = first === slot ? slot : this.previous[first]
    heads[list] = first
    this.previous[slot] = last
    this.next[slot] = first
    this.next[last] = slot
    this.previous[first] = slot
  }

  remove(heads: Int32Array, list: number, slot: number): void {
    const before = this.previous[slot]
    const after = this.next[slot]
    this.next[before] = after
    this.previous[after] = before
    if (heads[list] === slot) heads[list] = after === slot ? 0 : after
  }

  /** Adds the slots of the list that begins with `first` to `slots`. */
  collect(first: number, slots: number[]): void {
    for (let slot = first; slot; slot = this.next[slot] === first ? 0 : this.next[slot]) slots.push(slot)
  }
}
