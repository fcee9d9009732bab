import type { RowKernel } from '@bitecs-tween/kernel'
import { NO_EASING } from './built-in'
import type { Easing } from './ease'

/** CSS `linear()`: straight lines between two or more stops. */
export class LinearStops implements Easing {
  readonly jumps = false
  readonly curve: Easing['curve']
  private readonly inputs: Float64Array
  private readonly outputs: Float64Array

  /** An input of NaN was left out. As in CSS, those are spread evenly, and no input goes backwards. */
  constructor(inputs: readonly number[], outputs: readonly number[]) {
    const filled = Float64Array.from(inputs)
    const last = filled.length - 1
    if (Number.isNaN(filled[0])) filled[0] = 0
    if (Number.isNaN(filled[last])) filled[last] = 1
    for (let known = 0, i = 1; i <= last; i++) {
      if (Number.isNaN(filled[i])) continue
      filled[i] = Math.max(filled[i], filled[known])
      const spacing = (filled[i] - filled[known]) / (i - known)
      for (known++; known < i; known++) filled[known] = filled[known - 1] + spacing
    }
    this.inputs = filled
    this.outputs = Float64Array.from(outputs)
    const ends = Float64Array.of(0, 1)
    this.apply(ends, 0)
    this.apply(ends, 1)
    this.curve = ends[0] === 0 && ends[1] === 1 ? NO_EASING.curve : undefined
  }

  reshape({ shares }: RowKernel, count: number): void {
    for (let i = 0; i < count; i++) this.apply(shares, i)
  }

  apply(values: Float64Array, i: number): void {
    const { inputs, outputs } = this
    const x = values[i]
    let low = 0
    let high = inputs.length - 1
    while (high - low > 1) {
      const middle = (low + high) >> 1
      if (inputs[middle] <= x) low = middle
      else high = middle
    }
    const share = inputs[high] > inputs[low] ? (x - inputs[low]) / (inputs[high] - inputs[low]) : 1
    values[i] = outputs[low] * (1 - share) + outputs[high] * share
  }
}
