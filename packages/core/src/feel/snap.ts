import type { StepOptions } from '../actions/to'
import type { Values } from '../actions/values'
import { checkOptions, invalid } from '../base/errors'
import { round } from '../math/round'
import { type MotionRows, motionOf } from '../rows/motion'
import type { Noting, StepAction } from '../runtime/needs'
import { tracksWithoutStops } from './checked-tracks'
import { ShapedMotion } from './shaped-motion'
import { ShapedStep } from './shaped-step'
import { goalOf, startOf } from './shaper'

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

/**
 * Its numbers are the step, its inverse if that is whole, and then each field's start, goal and shift.
 * Dividing by 10 gives 0.3, where multiplying by 0.1 does not.
 */
class Stairs extends ShapedMotion<undefined> {
  override jumps = true

  run(
    { values }: MotionRows<undefined>,
    first: number,
    end: number,
    shares: Float64Array,
    out: Float64Array,
  ): void {
    const { width } = this
    for (let row = first, at = first * this.size, to = first * width; row < end; row++) {
      const step = values[at++]
      const perUnit = values[at++]
      const t = shares[row]
      for (let part = 0; part < width; part++, at += 3) {
        const steps = round(
          (t === 1 ? values[at + 1] : values[at] + (values[at + 1] - values[at]) * t) / step,
        )
        out[to++] = (perUnit > 0 ? steps / perUnit : steps * step) + values[at + 2]
      }
    }
  }
}

/**
 * Like `to`, but every value that it writes, the last too, is the nearest multiple of a step.
 *
 * @example
 * snap(Score, { shown: Score.total }, { duration: 0.6, ease: 'quadOut', step: 10 })
 */
export function snap<C extends object, Given = unknown, Options = unknown>(
  component: C,
  values: Noting<NoInfer<Values<C, 'through'>>, Given>,
  options: Noting<SnapOptions, Options>,
): StepAction<Given, Options> {
  checkOptions(options, ['duration', 'ease', 'step'])
  const { duration, ease, step = 1 } = options
  if (typeof step !== 'number' || !(step >= 1e-12 && step < Infinity))
    throw invalid('step', 'a finite number above 0', step)
  const tracks = tracksWithoutStops('snap', component, values, ease)
  const perUnit = Number.isInteger(1 / step) ? 1 / step : 0
  return new ShapedStep(tracks, duration, {
    recipe: { kind: 'snap', options: { step } },
    foresee(words, at, place) {
      const track = tracks[place]
      if (!track.isRead(words, at) && (track.relative || track.to === undefined))
        return words[at + track.goal]
      const steps = Math.round(words[at + track.goal] / step)
      return perUnit > 0 ? steps / perUnit : steps * step
    },
    motion: (width) => motionOf(`snap ${width}`, () => new Stairs(width, 2 + width * 3)),
    fill(reading, { first, width, shifts, numbers }) {
      numbers[0] = step
      numbers[1] = perUnit
      for (let part = 0; part < width; part++) {
        numbers[2 + part * 3] = startOf(reading, first + part)
        numbers[3 + part * 3] = goalOf(reading, first + part)
        numbers[4 + part * 3] = shifts[part]
      }
    },
  })
}
