import type { Easing } from './ease'

/** CSS `cubic-bezier()`. `x1` and `x2` lie in 0 to 1, so x never falls as the parameter rises. */
export class CubicBezier implements Easing {
  readonly jumps = false

  constructor(
    private readonly x1: number,
    private readonly y1: number,
    private readonly x2: number,
    private readonly y2: number,
  ) {}

  apply(values: Float64Array, i: number): void {
    const x = values[i]
    if (x === 0 || x === 1) return
    const c = 3 * this.x1
    const b = 3 * this.x2 - 2 * c
    const a = 1 - c - b

    // Newton's method, held inside a shrinking bracket because the slope can be zero.
    let low = 0
    let high = 1
    let s = x
    for (let round = 0; round < 64; round++) {
      const miss = ((a * s + b) * s + c) * s - x
      if (miss === 0) break
      if (miss > 0) high = s
      else low = s
      const step = miss / ((3 * a * s + 2 * b) * s + c)
      if (Math.abs(step) < 1e-10) break
      s = s - step > low && s - step < high ? s - step : (low + high) / 2
    }
    values[i] = 3 * s * (1 - s) * ((1 - s) * this.y1 + s * this.y2) + s * s * s
  }
}
