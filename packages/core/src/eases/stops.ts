import type { Easing } from './ease'

/** Passes through evenly spaced values, with an ease between each two. 0 is the first, and 1 is `span` from it. */
export class Stops implements Easing {
  readonly jumps: boolean
  readonly span: number

  constructor(
    readonly stops: readonly number[],
    readonly between: Easing,
  ) {
    this.jumps = between.jumps
    this.span = stops.reduce((most, stop) => Math.max(most, Math.abs(stop - stops[0])), 0) || 1
  }

  /** The exact value at the end. */
  get last(): number {
    return this.stops.at(-1) as number
  }

  apply(values: Float64Array, i: number): void {
    const { stops } = this
    const place = values[i] * (stops.length - 1)
    const leg = Math.min(Math.floor(place), stops.length - 2)
    values[i] = place - leg
    this.between.apply(values, i)
    values[i] = (stops[leg] - stops[0] + (stops[leg + 1] - stops[leg]) * values[i]) / this.span
  }
}
