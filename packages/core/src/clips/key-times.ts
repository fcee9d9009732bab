import { MOMENT } from '../world/time'

/** The times of a channel's keys. Channels with equal times share one, and so one search. */
export class KeyTimes {
  /** With an endless last stretch, so that no search runs off the end. */
  private readonly times: Float64Array
  /** 1 / the length of the stretch after each key, or 0. */
  private readonly rates: Float64Array
  /** For each of some even slices of time, the last key that is not after its beginning. */
  private readonly slices: Int32Array
  private readonly slicesPerSecond: number

  constructor(readonly given: Float64Array) {
    const last = given.length - 1
    this.times = Float64Array.from([...given, Infinity])
    this.rates = given.map((time, key) =>
      this.times[key + 1] - time > 1e-300 ? 1 / (this.times[key + 1] - time) : 0,
    )
    this.slices = new Int32Array(given.length * 4)
    this.slicesPerSecond = given[last] > MOMENT ? (this.slices.length - 1) / given[last] : 0
    for (let slice = 1, key = 0; slice < this.slices.length && this.slicesPerSecond > 0; slice++) {
      while (this.times[key + 1] * this.slicesPerSecond < slice) key++
      this.slices[slice] = key
    }
  }

  /** For each of `count` times, none negative, finds the last key that is due and the share of the way to the next. */
  find(count: number, at: Float64Array, keys: Int32Array, shares: Float64Array): void {
    const { times, rates, slices, slicesPerSecond } = this
    const lastSlice = slices.length - 1
    for (let i = 0; i < count; i++) {
      const time = at[i]
      let key = slices[Math.min(time * slicesPerSecond, lastSlice) | 0]
      while (times[key + 1] <= time + MOMENT) key++
      const share = (time - times[key]) * rates[key]
      keys[i] = key
      shares[i] = Math.max(share, 0)
    }
  }
}
