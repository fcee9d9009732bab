import { Heap } from '../base/heap'
import { Table } from '../base/table'
import { GRAINS_PER_SECOND } from '../base/time'
import type { Tweens } from './tween-table'

/** How far ahead of the present `soon` is filled. At 60 ticks a second, all the timers are scanned every eighth. */
const SPAN = GRAINS_PER_SECOND / 8

/** Timers in no order of time. Most are in the order of their slots. */
class Soon extends Table {
  times = new Float64Array(0)
  slots = new Int32Array(0)
  /** The result of `Timers.collect`. */
  ready = new Int32Array(0)
  count = 0
  /** How many of them have not been collected. */
  left = 0
}

/** What the timers of all a world's clocks have in common. */
export interface Timekeeper {
  readonly tweens: Tweens
  readonly errors: unknown[]
  /** The timers of the clock that a tween goes by. */
  timersOf(slot: number): Timers
}

/**
 * The timers of one clock's tweens. A tween has one, at `tweens.dueAt`, and setting or clearing it is a single write.
 *
 * A scan now and then lists those that are due soon, and only those that are due and whose order matters go into
 * a heap. Entries are not removed when their timers change, but ignored when they come up. If a list cannot grow,
 * nothing more is due until the next tick makes them afresh.
 */
export class Timers {
  /** The latest time that is due. */
  limit = Number.NaN
  readonly soon = new Soon()
  readonly due = new Heap()
  /** Every timer up to this time is in `soon` or `due`. */
  private horizon = -Infinity
  /** No other timer is due before this. */
  private earliestLater = Infinity

  constructor(
    protected readonly keeper: Timekeeper,
    readonly clockIndex: number,
  ) {}

  /** Has a tween come up at its `dueAt`. */
  schedule(slot: number): void {
    const { soon } = this
    const time = this.keeper.tweens.dueAt[slot]
    if (time <= this.limit) this.enqueue(slot)
    // A full list is mostly out of date, and is made afresh.
    else if (time <= this.horizon && soon.count < soon.capacity) this.list(slot)
    else if (time < this.earliestLater) this.earliestLater = time
  }

  /** Has them all listed afresh in the next tick. Until then none is due. */
  reset(): void {
    this.horizon = this.earliestLater = this.limit = -Infinity
  }

  trim(): void {
    this.reset()
    this.soon.count = this.soon.left = this.due.count = 0
    this.soon.shrink(0)
    this.due.shrink(0)
  }

  /** Takes the timers up to `limit` off the list, into `soon.ready`, and counts them. Some are out of date. */
  collect(): number {
    if (this.earliestLater <= this.limit) this.refill()
    const { soon, limit } = this
    const { times, slots, ready, count } = soon
    let due = 0
    for (let i = 0; i < count; i++) {
      if (!(times[i] <= limit)) continue
      ready[due++] = slots[i]
      times[i] = Infinity
    }
    // The entries that it has taken go with the next refill, or with the last of the rest.
    soon.left -= due
    if (soon.left === 0) soon.count = 0
    return due
  }

  isDue(slot: number): boolean {
    return this.keeper.tweens.dueAt[slot] <= this.limit && this.keeper.timersOf(slot) === this
  }

  /** Has a timer that is due come up in order of time. */
  enqueue(slot: number): void {
    const { due } = this
    const { tweens, errors } = this.keeper
    if (due.count + 1 < due.capacity || due.tryInclude(due.count + 1, tweens.used, errors))
      due.push(slot, tweens.dueAt, tweens.serial(slot))
    else this.reset()
  }

  /** Whether a timer is left up to `limit`. If so, it is the first in `due`. */
  hasDue(): boolean {
    const { due } = this
    const { tweens } = this.keeper
    for (; due.count > 0 && due.keys[0] <= this.limit; due.pop()) {
      const slot = due.items[0]
      if (
        tweens.dueAt[slot] === due.keys[0] &&
        tweens.serial(slot) === due.serials[0] &&
        slot <= tweens.used &&
        this.isDue(slot)
      )
        return true
    }
    return false
  }

  private list(slot: number): void {
    const { soon } = this
    soon.times[soon.count] = this.keeper.tweens.dueAt[slot]
    soon.slots[soon.count++] = slot
    soon.left++
  }

  private refill(): void {
    this.horizon = this.limit + SPAN
    this.soon.count = this.soon.left = this.due.count = 0
    this.earliestLater = this.scan(this.horizon)
  }

  /** Lists the timers up to `horizon`, and gives the time of the next. That is -Infinity if memory is short. */
  protected scan(horizon: number): number {
    const { soon } = this
    const { tweens, errors } = this.keeper
    const { dueAt, used } = tweens
    let earliest = Infinity
    for (let slot = 1; slot <= used; slot++) {
      const time = dueAt[slot]
      if (time <= horizon) {
        if (this.keeper.timersOf(slot) === this && !this.relist(slot)) return -Infinity
      } else if (time < earliest) earliest = time
    }
    soon.tryInclude(soon.count * 2, used, errors)
    return earliest
  }

  /** False if memory is short. */
  protected relist(slot: number): boolean {
    const { soon } = this
    const { tweens, errors } = this.keeper
    const hasRoom = soon.count < soon.capacity || soon.tryInclude(soon.count, tweens.used, errors)
    if (hasRoom) this.list(slot)
    else this.reset()
    return hasRoom
  }
}
