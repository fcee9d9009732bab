import type { RowKernel } from '@bitecs-tween/kernel'
import { NO_EASING } from './built-in'
import type { Easing } from './ease'

/** CSS `steps()`: `count` level stretches, with or without a jump at either end. */
export class Steps implements Easing {
  readonly jumps = true
  readonly curve = NO_EASING.curve
  private readonly first: number
  private readonly rises: number

  constructor(
    private readonly count: number,
    jumpsAtStart: boolean,
    jumpsAtEnd: boolean,
  ) {
    this.first = +jumpsAtStart
    this.rises = count + this.first - +!jumpsAtEnd
  }

  reshape({ shares }: RowKernel, count: number): void {
    for (let i = 0; i < count; i++) this.apply(shares, i)
  }

  apply(values: Float64Array, i: number): void {
    values[i] = Math.min(Math.floor(values[i] * this.count) + this.first, this.rises) / this.rises
  }
}
