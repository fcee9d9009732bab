import { Heap } from '../storage/heap'
import { SideColumn } from '../storage/side-column'
import { Table } from '../storage/table'
import type { Runtime } from '../world/runtime'
import { toGrains } from '../world/time'
import type { TweenFunction } from '../world/tween-world'
import { Flag } from './status'

export type Callback = TweenFunction<unknown>

/** Stands in the place of a call for a kept tween that has come to rest. */
export const ARRIVAL: Callback = () => {}

/** Calls and endings that wait for the completion system. */
export class Outbox extends Table {
  /** In grains. */
  time = new Float64Array(0)
  serial = new Float64Array(0)
  /** 0 once it has been delivered. */
  slot = new Int32Array(0)
  /** Undefined for an ending. */
  readonly call = new SideColumn<Callback>()
  count = 0
  /** By bucket, its first entry, and by entry, the next in its bucket. −1 for none. */
  first = new Int32Array(0)
  next = new Int32Array(0)
  /** The entries of the bucket that is being delivered. */
  readonly order = new Heap()

  /** Adds an entry at the present instant, but never ahead of the same tween's last call. */
  post({ wall, tweens }: Runtime, slot: number, call: Callback | undefined): void {
    const entry = this.count
    this.include(entry)
    const floor =
      (!call || call === ARRIVAL) && tweens.is(slot, Flag.Counted) ? tweens.extras.lastCall[slot] : -Infinity
    this.time[entry] = Math.max(toGrains(wall.instant), floor)
    this.serial[entry] = tweens.serial(slot)
    this.slot[entry] = slot
    this.call.set(entry, call)
    if (call) tweens.extras.lastCall[slot] = Math.max(this.time[entry], tweens.extras.lastCall[slot])
    this.count++
  }

  /** Spreads the entries from `from` on over buckets that are in order, which leaves little to sort. Gives how many. */
  spread(from: number, keys = this.time): number {
    const { first, next, count } = this
    let lowest = Infinity
    let highest = -Infinity
    for (let entry = from; entry < count; entry++) {
      lowest = Math.min(lowest, keys[entry])
      highest = Math.max(highest, keys[entry])
      first[entry - from] = -1
    }
    if (lowest === highest && keys === this.time) return this.spread(from, this.serial)
    const scale = (count - from - 1) / (highest - lowest + 1)
    for (let entry = from; entry < count; entry++) {
      const bucket = ((keys[entry] - lowest) * scale) | 0
      next[entry] = first[bucket]
      first[bucket] = entry
    }
    return count - from
  }

  /** Drops the entries that have been delivered. */
  compact(): void {
    const { count } = this
    this.count = 0
    for (let entry = 0; entry < count; entry++) {
      if (this.slot[entry] === 0) continue
      const call = this.call.get(entry)
      this.call.set(entry, undefined)
      this.call.set(this.count, call)
      this.time[this.count] = this.time[entry]
      this.serial[this.count] = this.serial[entry]
      this.slot[this.count++] = this.slot[entry]
    }
  }
}
