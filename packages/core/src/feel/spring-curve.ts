import type { Oscillator } from './oscillator'

/** Knots lie this many radians of the spring's fastest rate apart. Five terms of a series then miss by under 1e-9. */
const SPACING = 0.125
/** A spring that needs more, being hardly damped or very much, is solved afresh each time. */
const MOST_KNOTS = 4096

/** A spring over its whole span, for a progress from 0 to 1. It swings on from the nearest of some even knots. */
export class SpringCurve {
  /** What is left of a unit of distance and of a unit of velocity at each knot. Made on first use. */
  private knots: Float64Array | undefined = undefined
  private readonly count: number
  private readonly step: number
  private readonly lastOfDistance: number
  private readonly lastOfVelocity: number
  /** From the second on, the terms of the series for a unit of velocity. */
  private readonly b2: number
  private readonly b3: number
  private readonly b4: number
  private readonly b5: number

  constructor(
    readonly oscillator: Oscillator,
    readonly span: number,
  ) {
    const { ratio } = oscillator
    this.count = Math.ceil((span * Math.max(2 * ratio, 1)) / SPACING)
    this.step = span / this.count
    oscillator.time = span
    oscillator.solve()
    this.lastOfDistance = oscillator.ofDistance
    this.lastOfVelocity = oscillator.ofVelocity
    this.b2 = -ratio
    this.b3 = (-1 - 4 * ratio * this.b2) / 6
    this.b4 = (-this.b2 - 6 * ratio * this.b3) / 12
    this.b5 = (-this.b3 - 8 * ratio * this.b4) / 20
  }

  /**
   * For each progress from `first` to before `end`: what is left of a unit of distance, and of a unit of velocity.
   * What the end would leave is taken off gradually, so that nothing jumps.
   */
  solve(progress: Float64Array, first: number, end: number, out: Float64Array): void {
    const { count, step, b2, b3, b4, b5, lastOfDistance, lastOfVelocity, oscillator } = this
    const knots = this.knots ?? this.tabulate()
    for (let row = first; row < end; row++) {
      const t = progress[row]
      let distance: number
      let velocity: number
      if (count <= MOST_KNOTS) {
        const knot = (t * count + 0.5) | 0
        const h = (t * count - knot) * step
        // What h makes of a unit of velocity, and its integral, which a unit of distance loses.
        const b = ((((b5 * h + b4) * h + b3) * h + b2) * h + 1) * h
        const a = 1 - (((b4 * 0.2 * h + b3 * 0.25) * h + b2 * (1 / 3)) * h + 0.5) * h * h
        const ofDistance = knots[knot << 1]
        const ofVelocity = knots[(knot << 1) | 1]
        distance = a * ofDistance - b * ofVelocity
        velocity = a * ofVelocity + b * (ofDistance + 2 * b2 * ofVelocity)
      } else {
        oscillator.time = t * this.span
        oscillator.solve()
        distance = oscillator.ofDistance
        velocity = oscillator.ofVelocity
      }
      const fourth = t * t * (t * t)
      out[row << 1] = distance - lastOfDistance * fourth
      out[(row << 1) | 1] = velocity - lastOfVelocity * fourth
    }
  }

  private tabulate(): Float64Array {
    const { oscillator, count } = this
    const knots = new Float64Array(count <= MOST_KNOTS ? (count + 1) * 2 : 0)
    for (let at = 0; at < knots.length; at += 2) {
      oscillator.time = (at / 2) * this.step
      oscillator.solve()
      knots[at] = oscillator.ofDistance
      knots[at + 1] = oscillator.ofVelocity
    }
    this.knots = knots
    return knots
  }
}

/** By damping ratio and span, so that actions that are made afresh share one. The bound is for games that compute those. */
const known = new Map<string, SpringCurve>()
const MOST_KNOWN = 256

export function curveOf(oscillator: Oscillator, span: number): SpringCurve {
  const key = `${oscillator.ratio} ${span}`
  if (known.size >= MOST_KNOWN && !known.has(key)) known.clear()
  if (!known.has(key)) known.set(key, new SpringCurve(oscillator, span))
  return known.get(key) as SpringCurve
}
