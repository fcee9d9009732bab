import { Table } from './table'

/** A binary heap of things that tweens do: the lowest key first, ties in the order the tweens were made. */
export class Heap extends Table {
  keys = new Float64Array(0)
  serials = new Float64Array(0)
  items = new Int32Array(0)
  count = 0

  /** Adds an item with the key `keys[item]`. The caller has made room for the row `count + 1`. */
  push(item: number, keys: Float64Array, serial: number): void {
    // One place further on, so that it is not overwritten while it rises.
    const spare = ++this.count
    this.keys[spare] = keys[item]
    this.serials[spare] = serial
    this.items[spare] = item
    this.raise(spare, spare - 1)
  }

  /** Removes the entry at place 0, and returns its item. */
  pop(): number {
    const first = this.items[0]
    const last = --this.count
    let gap = 0
    for (let left = 1; left < last; left = gap * 2 + 1) {
      gap = this.move(left + 1 < last ? left + this.lead(left + 1, left) : left, gap)
    }
    this.raise(last, gap)
    return first
  }

  /** 1 if the entry at `a` comes before that at `b`, or else 0. A branch would be mispredicted every second time. */
  private lead(a: number, b: number): number {
    const { keys, serials } = this
    return keys[a] !== keys[b] ? +(keys[a] < keys[b]) : +(serials[a] < serials[b])
  }

  /** Moves the entry at `from` to where it belongs, at or above the place `vacant`. */
  private raise(from: number, vacant: number): void {
    let gap = vacant
    while (gap > 0 && this.lead(from, (gap - 1) >> 1)) gap = this.move((gap - 1) >> 1, gap)
    this.move(from, gap)
  }

  /** Copies an entry into a vacant place, and returns the place that it left. */
  private move(from: number, to: number): number {
    this.keys[to] = this.keys[from]
    this.serials[to] = this.serials[from]
    this.items[to] = this.items[from]
    return from
  }
}
