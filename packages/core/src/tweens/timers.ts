import { Heap } from '../storage/heap'
import { Table } from '../storage/table'
import { GRAINS_PER_SECOND } from '../world/clock'
import type { Tweens } from './tween-table'

// How far ahead of the present the heap is filled.
const SHORTEST_SPAN = GRAINS_PER_SECOND / 32
const LONGEST_SPAN = GRAINS_PER_SECOND / 2

/**
 * One timer for each tween, handed out by key and then in the order the tweens were made.
 *
 * Setting or clearing one is a single write. Only those that are due soon are also in a heap, which a scan
 * of all the keys refills; a heap of them all would be too big for the cache. Its entries are not
 * removed when their timers change, but ignored when they come up.
 */
export class Timers extends Table {
  /** By slot. Infinity for no timer. */
  keys = new Float64Array(0)
  /** The argument of `set`, and the key of what `next` returns. Passed in a call, it would be boxed. */
  key = Number.NaN
  /** The highest key that `next` returns. */
  limit = Number.NaN
  private readonly soon = new Heap()
  /** Every timer up to this key is in `soon`. */
  private horizon = -Infinity
  /** No other timer has a key below this. */
  private earliestLater = Infinity
  private span = SHORTEST_SPAN

  constructor(private readonly tweens: Tweens) {
    super()
  }

  override reserve(capacity: number): void {
    const known = this.capacity
    super.reserve(capacity)
    this.keys.fill(Infinity, known)
  }

  set(slot: number): void {
    this.keys[slot] = this.key
    if (this.key > this.horizon) this.earliestLater = Math.min(this.earliestLater, this.key)
    else if (this.soon.count < this.capacity * 2) this.schedule(slot)
    // Most of the heap is out of date.
    else this.forgetOrder()
  }

  clear(slot: number): void {
    this.keys[slot] = Infinity
  }

  /** Moves every timer earlier. */
  shift(grains: number): void {
    for (let slot = 0; slot < this.capacity; slot++) this.keys[slot] -= grains
    this.forgetOrder()
  }

  /** Clears the earliest timer up to `limit`, and returns its slot. 0 if there is none. */
  next(): number {
    const { soon } = this
    if (this.earliestLater <= this.limit) this.refill()
    while (soon.count > 0 && soon.keys[0] <= this.limit) {
      const slot = soon.slots[0]
      const isCurrent = this.keys[slot] === soon.keys[0] && this.tweens.serial(slot) === soon.serials[0]
      soon.pop()
      if (!isCurrent) continue
      this.key = this.keys[slot]
      this.clear(slot)
      return slot
    }
    return 0
  }

  private schedule(slot: number): void {
    const { soon } = this
    soon.include(soon.count)
    soon.keys[soon.count] = this.keys[slot]
    soon.serials[soon.count] = this.tweens.serial(slot)
    soon.slots[soon.count] = slot
    soon.push()
  }

  private forgetOrder(): void {
    this.horizon = -Infinity
    this.earliestLater = -Infinity
  }

  private refill(): void {
    const { keys, soon } = this
    const horizon = this.limit + this.span
    const { used } = this.tweens
    let earliest = Infinity
    soon.count = 0
    for (let slot = 1; slot <= used; slot++) {
      if (keys[slot] <= horizon) this.schedule(slot)
      else if (keys[slot] < earliest) earliest = keys[slot]
    }
    this.horizon = horizon
    this.earliestLater = earliest
    // A scan is paid for by a sixteenth of the timers.
    this.span = Math.min(
      Math.max(this.span * (soon.count * 16 > used ? 0.75 : 1.5), SHORTEST_SPAN),
      LONGEST_SPAN,
    )
  }
}
