import { Heap } from '../storage/heap'
import { Table } from '../storage/table'
import { GRAINS_PER_SECOND } from '../world/clock'
import type { Tweens } from './tween-table'

/** How many due timers are taken from the heap at a time, so that their tweens can be read ahead. */
export const LOOKAHEAD = 16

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
  /** Due timers that have left the heap, in order. `taken` of them have been handed out. */
  readonly ready = new Heap()
  taken = 0
  private readonly soon = new Heap()
  /** Every timer up to this key is in `soon` or `ready`. */
  private horizon = -Infinity
  /** No other timer has a key below this. */
  private earliestLater = Infinity
  private span = SHORTEST_SPAN + 0.5

  constructor(private readonly tweens: Tweens) {
    super()
    this.ready.reserve(LOOKAHEAD)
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

  /** Takes more due timers into `ready`, if it has run out. True if it did. */
  lookAhead(): boolean {
    const { ready, soon } = this
    if (this.taken < ready.count) return false
    if (this.earliestLater <= this.limit) this.refill()
    this.taken = 0
    for (
      ready.count = 0;
      ready.count < LOOKAHEAD && soon.count > 0 && soon.keys[0] <= this.limit;
      soon.pop()
    ) {
      ready.keys[ready.count] = soon.keys[0]
      ready.serials[ready.count] = soon.serials[0]
      ready.slots[ready.count++] = soon.slots[0]
    }
    return ready.count > 0
  }

  /** Whether `ready` has any left. */
  get hasReady(): boolean {
    return this.taken < this.ready.count
  }

  /** Clears the earliest timer and returns its slot, or 0 if that entry was out of date. Needs `hasReady`. */
  next(): number {
    const { ready, soon, taken } = this
    const gap = soon.count > 0 ? soon.keys[0] - ready.keys[taken] : 1
    const overtaken = gap < 0 || (gap === 0 && soon.serials[0] < ready.serials[taken])
    const { keys, serials, slots } = overtaken ? soon : ready
    const place = overtaken ? 0 : this.taken++
    const slot = slots[place]
    const isCurrent = this.keys[slot] === keys[place] && this.tweens.serial(slot) === serials[place]
    this.key = keys[place]
    if (overtaken) soon.pop()
    if (!isCurrent) return 0
    this.clear(slot)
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
    this.ready.count = 0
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
