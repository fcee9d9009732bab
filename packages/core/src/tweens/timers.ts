import { Heap } from '../storage/heap'
import { Table } from '../storage/table'
import { GRAINS_PER_SECOND } from '../world/time'
import type { Tweens } from './tween-table'

/** How far ahead of the present the heap is filled. At 60 ticks a second, the keys are scanned every fifth. */
const SPAN = GRAINS_PER_SECOND / 12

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
  /** The argument of `set`, and the key of what `hasDue` finds. Passed in a call, it would be boxed. */
  key = Number.NaN
  /** The highest key that is due. */
  limit = Number.NaN
  private readonly soon = new Heap()
  /** Every timer up to this key is in `soon`. */
  private horizon = -Infinity
  /** No other timer has a key below this. */
  private earliestLater = Infinity

  constructor(private readonly tweens: Tweens) {
    super()
  }

  override reserve(capacity: number): void {
    const known = this.capacity
    super.reserve(capacity)
    this.keys.fill(Infinity, known)
  }

  set(slot: number): void {
    if (slot >= this.capacity) this.reserve(this.tweens.capacity)
    this.keys[slot] = this.key
    if (this.key > this.horizon) this.earliestLater = Math.min(this.earliestLater, this.key)
    else if (this.soon.count < this.capacity * 2) this.schedule(slot)
    // Most of the heap is out of date.
    else this.forgetOrder()
  }

  clear(slot: number): void {
    if (slot < this.capacity) this.keys[slot] = Infinity
  }

  /** Moves every timer earlier. */
  shift(grains: number): void {
    for (let slot = 0; slot < this.capacity; slot++) this.keys[slot] -= grains
    this.forgetOrder()
  }

  /** Whether there is a timer up to `limit`. If so, `key` and `serial` are those of the earliest. */
  hasDue(): boolean {
    const { soon } = this
    if (this.earliestLater <= this.limit) this.refill()
    for (; soon.count > 0 && soon.keys[0] <= this.limit; soon.pop()) {
      this.key = soon.keys[0]
      if (this.keys[soon.slots[0]] === this.key && this.tweens.serial(soon.slots[0]) === this.serial)
        return true
    }
    return false
  }

  get serial(): number {
    return this.soon.serials[0]
  }

  /** The slot of the timer that `hasDue` found. It does not come up again unless it is set again. */
  next(): number {
    const slot = this.soon.slots[0]
    this.soon.pop()
    return slot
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
    const horizon = this.limit + SPAN
    const used = Math.min(this.tweens.used, this.capacity - 1)
    this.earliestLater = Infinity
    soon.count = 0
    for (let slot = 1; slot <= used; slot++) {
      if (keys[slot] <= horizon) this.schedule(slot)
      else if (keys[slot] < this.earliestLater) this.earliestLater = keys[slot]
    }
    this.horizon = horizon
  }
}
