import type { Action } from '../actions/action'
import type { StepOptions } from '../actions/to'
import type { Values } from '../actions/values'
import type { Easing } from '../eases/ease'
import { checkOptions, invalid } from '../errors'
import { straightTracks } from './plain-tracks'
import { Shape } from './shape'
import { goalOf, ShapedStep, startOf } from './shaped-step'

/**
 * Options of `snap`.
 *
 * @example
 * const inTens: SnapOptions = { duration: 0.6, step: 10 }
 */
export interface SnapOptions extends StepOptions {
  /** Every value is a multiple of this. 1 by default. */
  step?: number
}

class Stairs extends Shape {
  /** Dividing by 10 gives 0.3, where multiplying by 0.1 does not. */
  private readonly perUnit: number

  constructor(
    ease: Easing,
    private readonly start: number,
    private readonly goal: number,
    private readonly step: number,
  ) {
    super(ease)
    this.jumps = true
    this.perUnit = Number.isInteger(1 / step) ? 1 / step : 0
  }

  find(values: Float64Array, i: number): void {
    const { start, goal, step, perUnit } = this
    const steps = Math.round((values[i] === 1 ? goal : start + (goal - start) * values[i]) / step)
    values[i] = (perUnit > 0 ? steps / perUnit : steps * step) + 0
  }
}

/**
 * Like `to`, but every value that it writes, the last too, is the nearest multiple of a step.
 *
 * @example
 * snap(Score, { shown: Score.total }, { duration: 0.6, ease: 'quadOut', step: 10 })
 */
export function snap<C extends object>(
  component: C,
  values: NoInfer<Values<C, 'through'>>,
  options: SnapOptions,
): Action {
  checkOptions(options, ['duration', 'ease', 'step'])
  const { duration, ease, step = 1 } = options
  if (typeof step !== 'number' || !(step >= 1e-12 && step < Infinity))
    throw invalid('step', 'a finite number above 0', step)
  const tracks = straightTracks('snap', component, values, ease)
  return new ShapedStep(tracks, duration, {
    shape: (reading, place) =>
      new Stairs(tracks[place].easing, startOf(reading, place), goalOf(reading, place), step),
  })
}
