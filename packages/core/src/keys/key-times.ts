import { MOMENT } from '../base/time'
import type { Cursor } from './cursor'

/** The times of a channel's keys. Channels with equal times share one, and so one search. */
export class KeyTimes {
  /** When each key is due, which for a jump is a moment early. The last is never, so no search runs off the end. */
  private readonly dues: Float64Array
  /** 1 / the length of the stretch after each key, or 0. */
  private readonly rates: Float64Array
  /** For each of some even slices of time, the last key that is not after its beginning. */
  private readonly slices: Int32Array
  private readonly slicesPerSecond: number

  /** @param jumps Whether the value may jump at any key. Otherwise it does only at equal times. */
  constructor(
    readonly given: Float64Array,
    jumps: boolean,
  ) {
    const last = given.length - 1
    const dues = given.map((time, key) =>
      jumps || time === given[key + 1] || time === given[key - 1] ? time - MOMENT : time,
    )
    this.dues = Float64Array.from([...dues, Infinity])
    this.rates = given.map((time, key) => (given[key + 1] - time > 1e-300 ? 1 / (given[key + 1] - time) : 0))
    this.slices = new Int32Array(given.length * 4)
    this.slicesPerSecond = given[last] > MOMENT ? (this.slices.length - 1) / given[last] : 0
    for (let slice = 1, key = 0; slice < this.slices.length && this.slicesPerSecond > 0; slice++) {
      while (this.dues[key + 1] * this.slicesPerSecond < slice) key++
      this.slices[slice] = key
    }
  }

  /** Finds a cursor's keys and progress from its times, of which none is negative. */
  find({ count, times, keys, progress }: Cursor): void {
    const { given, dues, rates, slices, slicesPerSecond } = this
    const lastSlice = slices.length - 1
    for (let i = 0; i < count; i++) {
      const time = times[i]
      const slice = time * slicesPerSecond
      let key = slices[slice < lastSlice ? slice | 0 : lastSlice]
      while (dues[key + 1] <= time) key++
      keys[i] = key
      progress[i] = time > given[key] ? (time - given[key]) * rates[key] : 0
    }
  }
}
