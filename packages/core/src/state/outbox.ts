import { SideColumn } from '../base/side-column'
import { Table } from '../base/table'
import { toGrains } from '../base/time'
import type { TweenFunction } from '../base/tween-world'
import type { Clocks } from './clocks'
import { Flag } from './status'
import type { Tweens } from './tween-table'

export type Callback = TweenFunction<unknown>

/** Stands in the place of a call for a kept tween that has come to rest. */
export const ARRIVAL: Callback = () => {}

/** Room for more entries than this, beyond a few for each tween, came of one long tick and is given back. */
const KEPT_ROWS = 16_384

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
  /** The entries of the round that is being delivered, as `sortEntries` leaves them. */
  order = new Int32Array(0)
  /** Scratch for that. */
  buckets = new Int32Array(0)
  /** What came when the table could not grow. It is posted again once a delivery has made room. */
  private readonly overflow: [slot: number, call: Callback | undefined][] = []

  constructor(
    private readonly tweens: Tweens,
    private readonly clocks: Clocks,
  ) {
    super()
  }

  /** Adds an entry at the present instant, but never ahead of the same tween's last call. Never throws. */
  post(slot: number, call: Callback | undefined): void {
    const { tweens, clocks } = this
    const entry = this.count
    if (
      this.overflow.length > 0 ||
      (entry >= this.capacity && !this.tryInclude(entry, tweens.used, clocks.errors))
    ) {
      this.overflow.push([slot, call])
      return
    }
    const floor =
      (!call || call === ARRIVAL) && tweens.is(slot, Flag.Counted) ? tweens.extras.lastCall[slot] : -Infinity
    this.time[entry] = Math.max(toGrains(clocks.wall.instant), floor)
    this.serial[entry] = tweens.serial(slot)
    this.slot[entry] = slot
    this.call.set(entry, call)
    if (call) tweens.extras.lastCall[slot] = Math.max(this.time[entry], tweens.extras.lastCall[slot])
    this.count++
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
    if (this.overflow.length > 0) for (const [slot, call] of this.overflow.splice(0)) this.post(slot, call)
    if (this.capacity > KEPT_ROWS + 4 * this.tweens.used) this.trim()
  }

  trim(): void {
    this.shrink(this.count)
    this.call.shrink()
  }
}
