import { Lane } from '../rows/lane'
import { Timers } from '../tweens/timers'
import type { Runtime } from './runtime'
import { GRAINS_PER_MOMENT, toGrains } from './time'

/** A time in seconds since `epoch`, and the timers of the tweens that go by it. */
export class Clock {
  now = 0
  /** The time of what is happening: that of a cue while it is crossed, and otherwise `now`. */
  instant = 0
  epoch = 0
  /** Its seconds for each second of `dt` in the present tick. At 0, its rows are not written. */
  pace = 1
  readonly emptyLane: Lane = new Lane([], this)
  readonly timers: Timers
  /** What rounding has dropped from `now`. */
  private residue = 0

  constructor(runtime: Runtime) {
    this.timers = new Timers(runtime)
  }

  advance(dt: number): void {
    const sum = this.now + dt
    const added = sum - this.now
    const residue = this.residue + (this.now - (sum - added)) + (dt - added)
    this.now = sum + residue
    this.residue = residue - (this.now - sum)
    this.instant = this.now
    this.timers.limit = toGrains(this.now) + GRAINS_PER_MOMENT
  }
}
