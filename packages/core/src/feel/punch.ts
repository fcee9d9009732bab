import type { Action } from '../actions/action'
import type { Source } from '../actions/source'
import { checkOptions, invalid } from '../errors'
import { sinAt } from '../math/trigonometry'
import type { Sources } from './plain-tracks'
import { Shape } from './shape'
import { goalOf } from './shaped-step'

import { wobble } from './wobble'

/**
 * Options of `punch`.
 *
 * @example
 * const jab: PunchOptions = { duration: 0.2, swings: 1 }
 */
export interface PunchOptions {
  /** In seconds. */
  duration: Source
  /** How many times it goes out and back, to either side in turn. 3 by default. */
  swings?: number
}

class Punch extends Shape {
  constructor(
    private readonly amount: number,
    private readonly swings: number,
  ) {
    super()
  }

  find(values: Float64Array, i: number): void {
    const left = 1 - values[i]
    values[i] *= Math.PI * this.swings
    sinAt(values, i)
    values[i] = this.amount * values[i] * left * left + 0
  }
}

/** The height of a punch's first swing. */
function peakOf(swings: number): number {
  const unit = new Punch(1, swings)
  const height = (t: number): number => {
    const values = Float64Array.of(t)
    unit.find(values, 0)
    return values[0]
  }
  let time = 0
  for (let step = 0.25 / swings; step > 1e-9 / swings; step /= 2) {
    if (height(time + step * 1.001) > height(time + step)) time += step
  }
  return height(time)
}

/**
 * Knocks fields out by the given amounts, and lets them swing back. It lies on top of whatever else moves
 * them, and leaves no trace however it ends.
 *
 * @example
 * punch(Scale, { x: 0.3, y: -0.2 }, { duration: 0.4 })
 */
export function punch<C extends object>(
  component: C,
  amounts: NoInfer<Sources<C>>,
  options: PunchOptions,
): Action {
  checkOptions(options, ['duration', 'swings'])
  const { duration, swings = 3 } = options
  if (!Number.isInteger(swings) || swings < 1 || swings > 1e6)
    throw invalid('swings', 'a whole number from 1 to 1e6', swings)
  const peak = peakOf(swings)
  return wobble('punch', component, amounts, duration, {
    shape: (reading, place) => new Punch(goalOf(reading, place) / peak, swings),
  })
}
