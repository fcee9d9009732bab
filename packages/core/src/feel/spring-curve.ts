import { KernelShape } from '@bitecs-tween/kernel'
import { register } from '../math/register'
import type { Oscillator, Spring } from './oscillator'

/** A piece lasts this many radians of the spring's fastest rate. A cubic then misses by about 1e-7. */
const SPACING = 0.08
/** A spring that needs more, being hardly damped or very much, is solved afresh each time. */
const MOST_PIECES = 2048

/** A spring over its whole span, for a progress from 0 to 1. */
export class SpringCurve extends KernelShape {
  /** How many even pieces it has. 0 if it would need too many. */
  readonly pieces: number
  /** The results of `solve`: what is left of a unit of distance and of a unit of velocity. */
  ofDistance = Number.NaN
  ofVelocity = Number.NaN
  private readonly lastOfDistance: number
  private readonly lastOfVelocity: number
  private fitted: Float64Array | undefined = undefined

  constructor(
    private readonly oscillator: Oscillator,
    private readonly span: number,
  ) {
    super()
    const pieces = Math.ceil((span * Math.max(2 * oscillator.ratio, 1)) / SPACING)
    this.pieces = pieces <= MOST_PIECES ? pieces : 0
    oscillator.time = span
    oscillator.solve()
    this.lastOfDistance = oscillator.ofDistance
    this.lastOfVelocity = oscillator.ofVelocity
  }

  /**
   * For each piece, the four terms of a cubic from 0 to 1, each as a pair for `ofDistance` and `ofVelocity`.
   * Made on first use.
   */
  get terms(): Float64Array {
    this.fitted ??= this.fit()
    return this.fitted
  }

  /** Solves it at `progress[i]`. What the end would leave is taken off gradually, so that nothing jumps. */
  solve(progress: Float64Array, i: number): void {
    const { oscillator } = this
    const t = progress[i]
    oscillator.time = t * this.span
    oscillator.solve()
    this.ofDistance = oscillator.ofDistance - this.lastOfDistance * (t * t * (t * t))
    this.ofVelocity = oscillator.ofVelocity - this.lastOfVelocity * (t * t * (t * t))
  }

  private fit(): Float64Array {
    const { pieces, oscillator, span } = this
    const terms = new Float64Array(pieces * 8)
    /** The two values at a knot, each with its slope for a piece. */
    const knot = (place: number): number[] => {
      const t = place / pieces
      register[0] = t
      this.solve(register, 0)
      const { ofDistance, ofVelocity, ratio } = oscillator
      const fading = 4 * t * t * t
      const slopes = [
        -ofVelocity * span - this.lastOfDistance * fading,
        (ofDistance - 2 * ratio * ofVelocity) * span - this.lastOfVelocity * fading,
      ]
      return [this.ofDistance, slopes[0] / pieces, this.ofVelocity, slopes[1] / pieces]
    }
    for (let piece = 0, from = knot(0); piece < pieces; piece++) {
      const to = knot(piece + 1)
      for (let i = 0, at = piece * 8; i < 4; i += 2, at++) {
        const rise = to[i] - from[i]
        terms[at] = from[i]
        terms[at + 2] = from[i + 1]
        terms[at + 4] = 3 * rise - 2 * from[i + 1] - to[i + 1]
        terms[at + 6] = from[i + 1] + to[i + 1] - 2 * rise
      }
      from = to
    }
    return terms
  }
}

/** Actions that are made afresh share one. */
const curves = /* @__PURE__ */ new WeakMap<Oscillator, SpringCurve>()

export function curveOf({ oscillator, span }: Spring): SpringCurve {
  if (!curves.has(oscillator)) curves.set(oscillator, new SpringCurve(oscillator, span))
  return curves.get(oscillator) as SpringCurve
}
