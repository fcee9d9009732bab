import { Heap } from '../storage/heap'
import { Table } from '../storage/table'
import type { Runtime } from '../world/runtime'
import { GRAINS_PER_SECOND } from '../world/time'
import { lookAhead } from './look-ahead'

/** How far ahead of the present `soon` is filled. At 60 ticks a second, all the keys are scanned every eighth. */
const SPAN = GRAINS_PER_SECOND / 8

/** Timers in no order of time. Most are in the order of their slots. */
class Soon extends Table {
  keys = new Float64Array(0)
  slots = new Int32Array(0)
  /** Scratch: the slots of those that are due. */
  ready = new Int32Array(0)
  count = 0
}

/**
 * One timer for each tween. Setting or clearing one is a single write.
 *
 * A scan of all the keys now and then lists those that are due soon, and only those that are due and
 * whose order matters go into a heap. Entries are not removed when their timers change, but ignored
 * when they come up. If a list cannot grow, nothing more is due until the next tick makes them afresh.
 */
export class Timers extends Table {
  /** By slot. Infinity for no timer. */
  keys = new Float64Array(0)
  /** The argument of `set`, and the key of what `hasDue` finds. Passed in a call, it would be boxed. */
  key = Number.NaN
  /** The highest key that is due. */
  limit = Number.NaN
  readonly soon = new Soon()
  readonly due = new Heap()
  /** Every timer up to this key is in `soon` or `due`. */
  private horizon = -Infinity
  /** No other timer has a key below this. */
  private earliestLater = Infinity

  constructor(private readonly runtime: Runtime) {
    super()
  }

  override reserve(capacity: number): void {
    const known = this.capacity
    super.reserve(capacity)
    this.keys.fill(Infinity, known)
  }

  set(slot: number): void {
    const { key, soon } = this
    this.include(slot)
    this.keys[slot] = key
    if (key <= this.limit) this.enqueue(slot)
    // A full list is mostly out of date, and is made afresh.
    else if (key <= this.horizon && soon.count < soon.capacity) this.list(slot)
    else if (key < this.earliestLater) this.earliestLater = key
  }

  clear(slot: number): void {
    if (slot < this.capacity) this.keys[slot] = Infinity
  }

  /** Moves every timer earlier, and has them all listed afresh. */
  shift(grains: number): void {
    for (let slot = 0; slot < this.capacity; slot++) this.keys[slot] -= grains
    this.horizon = this.earliestLater = this.limit = -Infinity
  }

  /** Offers each timer up to `limit` to `take`, as `key`, in no order of time. Those that it leaves come up in `hasDue`. */
  open(take: (runtime: Runtime, slot: number) => boolean): void {
    const { soon, runtime } = this
    if (this.earliestLater <= this.limit) this.refill()
    const { keys, slots, ready, count } = soon
    const { limit } = this
    let kept = 0
    let due = 0
    for (let i = 0; i < count; i++) {
      const key = keys[i]
      // Without a branch, which would often be mispredicted.
      const isDue = +(key <= limit)
      ready[due] = slots[kept] = slots[i]
      keys[kept] = key
      due += isDue
      kept += 1 - isDue
    }
    soon.count = kept
    for (let i = 0; i < due; i++) {
      lookAhead(runtime, i, due, ready)
      this.key = this.keys[ready[i]]
      if (this.key <= this.limit && !take(runtime, ready[i])) this.enqueue(ready[i])
    }
  }

  /** Whether a timer is left up to `limit`. If so, `key` and `serial` are those of the earliest. */
  hasDue(): boolean {
    const { due } = this
    for (; due.count > 0 && due.keys[0] <= this.limit; due.pop()) {
      this.key = due.keys[0]
      if (this.keys[due.items[0]] === this.key && this.runtime.tweens.serial(due.items[0]) === this.serial)
        return true
    }
    return false
  }

  get serial(): number {
    return this.due.serials[0]
  }

  /** The slot of the timer that `hasDue` found. It does not come up again unless it is set again. */
  next(): number {
    return this.due.pop()
  }

  private list(slot: number): void {
    const { soon } = this
    soon.keys[soon.count] = this.keys[slot]
    soon.slots[soon.count++] = slot
  }

  private enqueue(slot: number): void {
    const { due, runtime } = this
    due.key = this.keys[slot]
    due.serial = runtime.tweens.serial(slot)
    if (due.tryInclude(due.count + 1, runtime)) due.push(slot)
    else this.shift(0)
  }

  private refill(): void {
    const { keys, soon, runtime } = this
    const horizon = this.limit + SPAN
    const used = Math.min(runtime.tweens.used, this.capacity - 1)
    let earliest = Infinity
    soon.count = this.due.count = 0
    for (let slot = 1; slot <= used; slot++) {
      const key = keys[slot]
      if (key <= horizon) {
        if (soon.count === soon.capacity && !soon.tryInclude(soon.count, runtime)) {
          this.shift(0)
          return
        }
        this.list(slot)
      } else if (key < earliest) earliest = key
    }
    soon.tryInclude(soon.count * 2, runtime)
    this.earliestLater = earliest
    this.horizon = horizon
  }
}
