import { Table } from './table'

/** A binary heap of slots: the lowest key first, and ties by serial number. */
export class Heap extends Table {
  keys = new Float64Array(0)
  serials = new Float64Array(0)
  slots = new Int32Array(0)
  count = 0

  /** Adds the entry that the caller has written at place `count`, after `include(count)`. */
  push(): void {
    this.raise(this.count, this.count++)
  }

  /** Removes the entry at place 0. */
  pop(): void {
    const { keys, serials, slots } = this
    const last = --this.count
    // The gap sinks all the way, along the lesser children. Choosing one is arithmetic and not a branch,
    // which would be mispredicted every second time.
    let gap = 0
    for (let left = 1; left + 1 < last; left = gap * 2 + 1) {
      let child = left + +(keys[left + 1] < keys[left])
      if (keys[left + 1] === keys[left] && serials[left + 1] < serials[left]) child++
      keys[gap] = keys[child]
      serials[gap] = serials[child]
      slots[gap] = slots[child]
      gap = child
    }
    if (gap * 2 + 2 === last) gap = this.move(gap * 2 + 1, gap)
    this.raise(last, gap)
  }

  /** Moves the entry at `from` to where it belongs, at or above the place `vacant`. */
  private raise(from: number, vacant: number): void {
    const { keys, serials, slots } = this
    const key = keys[from]
    const serial = serials[from]
    const slot = slots[from]
    let gap = vacant
    while (gap > 0) {
      const parent = (gap - 1) >> 1
      if (keys[parent] < key || (keys[parent] === key && serials[parent] <= serial)) break
      gap = this.move(parent, gap)
    }
    keys[gap] = key
    serials[gap] = serial
    slots[gap] = slot
  }

  /** Copies an entry into a vacant place, and returns the place that it left. */
  private move(from: number, to: number): number {
    this.keys[to] = this.keys[from]
    this.serials[to] = this.serials[from]
    this.slots[to] = this.slots[from]
    return from
  }
}
