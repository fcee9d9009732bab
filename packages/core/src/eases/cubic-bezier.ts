import { NO_EASING } from './built-in'
import type { Easing } from './ease'
import { Pieces } from './pieces'

const TOLERANCE = 1e-7

/** CSS `cubic-bezier()`. `x1` and `x2` lie in 0 to 1, so x never falls as the parameter rises. */
export class CubicBezier implements Easing {
  readonly jumps = false
  readonly kernelCurve = NO_EASING.kernelCurve
  private pieces: Pieces | undefined = undefined

  constructor(
    private readonly x1: number,
    private readonly y1: number,
    private readonly x2: number,
    private readonly y2: number,
  ) {}

  apply(values: Float64Array, i: number): void {
    if (values[i] !== 0 && values[i] !== 1) this.reshape(values, i, i + 1)
  }

  reshape(values: Float64Array, first: number, end: number): void {
    this.pieces ??= this.fit()
    this.pieces.apply(values, first, end)
  }

  private fit(): Pieces {
    const { x1, y1, x2, y2 } = this
    const along = (s: number, a: number, b: number): number =>
      3 * s * (1 - s) * ((1 - s) * a + s * b) + s * s * s
    const weight = 1 / Math.max(1, Math.abs(y1), Math.abs(y2))
    return new Pieces((s) => [along(s, x1, x2), along(s, y1, y2), weight], [0, 0.5, 1], TOLERANCE)
  }
}
