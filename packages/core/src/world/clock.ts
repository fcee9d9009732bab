/** Times within this many seconds of each other are one moment. */
export const MOMENT = 1e-6

/** Two times that differ by less were meant to be equal. */
export const ROUNDING = 1e-9

/** Times are compared in whole grains, so that 0.1 + 0.2 and 0.3 tie. */
export const GRAINS_PER_SECOND = 2 ** 28
export const GRAINS_PER_MOMENT = 269

export function toGrains(seconds: number): number {
  return Math.floor(seconds * GRAINS_PER_SECOND + 0.5)
}

/** Below this, a time is a thousand times finer than a grain. */
const EPOCH_LENGTH = 4096

/** A world's time, in seconds since `epoch`. */
export class Clock {
  now = 0
  /** The time of what is happening: that of a cue while it is crossed, and otherwise `now`. */
  instant = 0
  epoch = 0
  ticks = 0
  /** What rounding has dropped from `now`. */
  private residue = 0

  advance(dt: number): void {
    const sum = this.now + dt
    const added = sum - this.now
    const residue = this.residue + (this.now - (sum - added)) + (dt - added)
    this.now = sum + residue
    this.residue = residue - (this.now - sum)
    this.instant = this.now
    this.ticks++
  }

  get isOld(): boolean {
    return this.now >= EPOCH_LENGTH
  }

  /** Moves the epoch up to the present, so that precision does not fade. Returns how far. */
  renew(): number {
    const shift = Math.floor(this.now)
    this.epoch += shift
    this.now -= shift
    this.instant = this.now
    return shift
  }
}
