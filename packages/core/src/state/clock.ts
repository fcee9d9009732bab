import { GRAINS_PER_MOMENT, toGrains } from '../base/time'
import type { Timers } from './timers'

/** The instant within a tick of what is happening. All of a world's clocks share it. */
export class Present {
  /** The clock of the cue that is being crossed. Undefined between cues. */
  lead: Clock | undefined = undefined
  /** The cue's time on that clock. */
  time = Number.NaN
  /** How long before the end of the tick that is, in seconds of `dt`. */
  ago = Number.NaN
}

/** A time in seconds since `epoch`, and the timers of the tweens that go by it. */
export abstract class Clock {
  /** The time of what is happening: that of a cue while it is crossed, and otherwise `now`. */
  abstract readonly instant: number
  now = Number.NaN
  /** The same in grains. */
  grains = Number.NaN
  epoch = 0
  /** Its seconds for each second of `dt` in the present tick. At 0, its rows are not written. */
  pace = Number.NaN
  speed = Number.NaN
  isPaused = false
  /** Only `stepClock` advances it. */
  isManual = false
  /** The handles of the tweens that were played while it stood still. */
  waiting: Set<number> | undefined = undefined
  /** Moves `instant`, for a look ahead. */
  skew = Number.NaN
  /** What rounding has dropped from `now`. */
  residue = Number.NaN

  constructor(
    readonly name: string,
    readonly timers: Timers,
    protected readonly present: Present,
  ) {
    // Begun as integers, they would change the clock's shape in mid game, and V8 would drop all code that reads a clock.
    this.now = this.grains = this.skew = this.residue = 0
    this.pace = this.speed = 1
  }

  get standsStill(): boolean {
    return this.isPaused || this.speed === 0
  }

  /** Advances it by `dt` at its pace. */
  advance(dt: number): void {
    const seconds = dt * this.pace
    const sum = this.now + seconds
    const added = sum - this.now
    const residue = this.residue + (this.now - (sum - added)) + (seconds - added)
    this.now = sum + residue
    this.residue = residue - (this.now - sum)
    this.grains = toGrains(this.now)
    this.timers.limit = this.grains + GRAINS_PER_MOMENT
  }
}

/** A game may have thousands of clocks, so one works its instant out when it is asked. */
export class LazyClock extends Clock {
  get instant(): number {
    const { present } = this
    return (present.lead === this ? present.time : this.now - present.ago * this.pace) + this.skew
  }
}

/** The default clock and the wall are asked all the time. A getter would box their instants, so they follow each cue. */
export class EagerClock extends Clock {
  instant = Number.NaN

  follow(): void {
    const { present } = this
    this.instant = (present.lead === this ? present.time : this.now - present.ago * this.pace) + this.skew
  }
}
