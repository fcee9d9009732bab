import { SideColumn } from '../storage/side-column'
import { Table } from '../storage/table'
import type { Runtime } from '../world/runtime'
import { toGrains } from '../world/time'
import type { TweenFunction } from '../world/tween-world'
import { Flag } from './status'
import type { Tweens } from './tween-table'

export type Callback = TweenFunction<unknown>

/** Stands in the place of a call for a kept tween that has come to rest. */
export const ARRIVAL: Callback = () => {}

/** Calls and endings that wait for the completion system. */
export class Outbox extends Table {
  /** In grains. */
  time = new Float64Array(0)
  slot = new Int32Array(0)
  /** Undefined for an ending. */
  readonly call = new SideColumn<Callback>()
  count = 0

  /** Adds an entry at the present instant, but never ahead of the same tween's last call. */
  post({ wall, tweens }: Runtime, slot: number, call: Callback | undefined): void {
    const entry = this.count
    this.include(entry)
    const floor =
      (!call || call === ARRIVAL) && tweens.is(slot, Flag.Counted) ? tweens.extras.lastCall[slot] : -Infinity
    this.time[entry] = Math.max(toGrains(wall.instant), floor)
    this.slot[entry] = slot
    this.call.set(entry, call)
    if (call) tweens.extras.lastCall[slot] = Math.max(this.time[entry], tweens.extras.lastCall[slot])
    this.count++
  }

  /** Moves an entry to an earlier, spent place. */
  move(from: number, to: number): void {
    const call = this.call.get(from)
    this.call.set(from, undefined)
    this.call.set(to, call)
    this.time[to] = this.time[from]
    this.slot[to] = this.slot[from]
  }

  /** Puts the entries from `first` on in order of time, and ties in the order their tweens were made. */
  sort(first: number, tweens: Tweens): void {
    const { time, slot, count } = this
    let entry = first + 1
    for (; entry < count; entry++) {
      const gap = time[entry] - time[entry - 1]
      if (gap < 0 || (gap === 0 && tweens.serial(slot[entry]) < tweens.serial(slot[entry - 1]))) break
    }
    if (entry < count) this.reorder(first, tweens)
  }

  private reorder(first: number, tweens: Tweens): void {
    const entries: [time: number, slot: number, call: Callback | undefined][] = []
    for (let i = first; i < this.count; i++) entries.push([this.time[i], this.slot[i], this.call.get(i)])
    entries.sort((a, b) => a[0] - b[0] || tweens.serial(a[1]) - tweens.serial(b[1]))
    for (let i = first; i < this.count; i++) {
      const [time, slot, call] = entries[i - first]
      this.time[i] = time
      this.slot[i] = slot
      this.call.set(i, call)
    }
  }
}
