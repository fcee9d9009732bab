import { applyPieces, type PieceTable, type RowKernel } from '@bitecs-tween/kernel'
import { NO_EASING } from './built-in'
import type { Easing } from './ease'
import { fitPieces } from './pieces'

const TOLERANCE = 1e-7

/** CSS `cubic-bezier()`. `x1` and `x2` lie in 0 to 1, so x never falls as the parameter rises. */
export class CubicBezier implements Easing {
  readonly jumps = false
  readonly curve = NO_EASING.curve
  private pieces: PieceTable | undefined = undefined

  constructor(
    private readonly x1: number,
    readonly y1: number,
    private readonly x2: number,
    readonly y2: number,
  ) {}

  apply(values: Float64Array, i: number): void {
    if (values[i] !== 0 && values[i] !== 1) applyPieces(this.pieces ?? this.fit(), values, i, i + 1)
  }

  reshape(kernel: RowKernel, count: number): void {
    kernel.reshape(this.pieces ?? this.fit(), count)
  }

  private fit(): PieceTable {
    const { x1, y1, x2, y2 } = this
    const along = (s: number, a: number, b: number): number =>
      3 * s * (1 - s) * ((1 - s) * a + s * b) + s * s * s
    const weight = 1 / Math.max(1, Math.abs(y1), Math.abs(y2))
    this.pieces = fitPieces((s) => [along(s, x1, x2), along(s, y1, y2), weight], [0, 0.5, 1], TOLERANCE)
    return this.pieces
  }
}
