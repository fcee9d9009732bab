import { invalid } from '../base/errors'
import { EASE_LIMIT, type EaseFunction, type Easing } from './ease'

/** An ease that the game wrote. */
export class CustomEasing implements Easing {
  constructor(
    readonly shape: EaseFunction,
    readonly jumps = false,
  ) {}

  apply(values: Float64Array, i: number): void {
    const { shape } = this
    const t = values[i]
    const eased = shape(t)
    if (typeof eased !== 'number' || !(Math.abs(eased) <= EASE_LIMIT)) {
      throw invalid(`the result of the ease at ${t}`, `a finite number within ±${EASE_LIMIT}`, eased)
    }
    // An end that misses 0 or 1 by rounding alone, as sin(π) does, was meant to be exact.
    values[i] =
      (t === 0 || t === 1) && Math.abs(eased - Math.round(eased)) < 1e-12 ? Math.round(eased) : eased
  }
}
