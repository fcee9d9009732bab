import { Table } from './table'

/**
 * At most one timer per slot, the lowest key first and ties by the slots' serial numbers.
 * Four children to a node: their keys share a cache line, and the heap is half as deep.
 */
export class TimerHeap extends Table {
  keys = new Float64Array(0)
  slots = new Int32Array(0)
  /** By slot: its place in the heap plus one, or 0. */
  places = new Int32Array(0)
  count = 0
  /** The argument of `set`. Passed in the call, it would be boxed. */
  key = Number.NaN

  constructor(private readonly order: { readonly serial: Float64Array }) {
    super()
  }

  has(slot: number): boolean {
    return this.places[slot] !== 0
  }

  /** Adds the slot's timer at `key`, or moves it there. */
  set(slot: number): void {
    this.sift(this.has(slot) ? this.places[slot] - 1 : this.count++, slot)
  }

  delete(slot: number): void {
    const place = this.places[slot] - 1
    if (place < 0) return
    this.places[slot] = 0
    if (place === --this.count) return
    this.key = this.keys[this.count]
    this.sift(place, this.slots[this.count])
  }

  /** Puts `slot` where `key` belongs, starting from a vacant place. */
  private sift(vacant: number, slot: number): void {
    const { keys, slots, places, count, key } = this
    const { serial } = this.order
    let place = vacant
    while (place > 0) {
      const parent = (place - 1) >> 2
      if (keys[parent] < key || (keys[parent] === key && serial[slots[parent]] < serial[slot])) break
      keys[place] = keys[parent]
      slots[place] = slots[parent]
      places[slots[place]] = place + 1
      place = parent
    }
    for (let first = place < vacant ? count : place * 4 + 1; first < count; first = place * 4 + 1) {
      let least = first
      for (let child = first + 1; child < first + 4 && child < count; child++) {
        const gap = keys[child] - keys[least]
        if (gap < 0 || (gap === 0 && serial[slots[child]] < serial[slots[least]])) least = child
      }
      if (key < keys[least] || (key === keys[least] && serial[slot] < serial[slots[least]])) break
      keys[place] = keys[least]
      slots[place] = slots[least]
      places[slots[place]] = place + 1
      place = least
    }
    keys[place] = key
    slots[place] = slot
    places[slot] = place + 1
  }
}
