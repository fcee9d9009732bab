import { checkOptional, checkOptions } from '../base/errors'
import { additiveStep } from '../mixing/additive-step'
import { durationOf } from '../nodes/by-speed'
import { Step } from '../nodes/step'
import type { Action } from '../runtime/action-node'
import type { Noting, StepAction } from '../runtime/needs'
import { type SpeedOptions, type StepOptions, tracksOf } from './to'
import type { Mode, Values } from './values'

/**
 * Options of `by` and `from`.
 *
 * @example
 * const recoil: OffsetOptions = { duration: 0.1, additive: true }
 */
export interface OffsetOptions extends StepOptions {
  /** Moves an offset that starts at 0 and lies on top of whatever else moves the fields. Its last value stays. */
  additive?: boolean
}

const OPTIONS = ['duration', 'speed', 'ease', 'additive']

function step(
  mode: Mode,
  component: unknown,
  values: unknown,
  options: OffsetOptions | SpeedOptions<OffsetOptions>,
): Action {
  checkOptions(options, OPTIONS)
  const { ease, additive } = options
  const duration = durationOf(options)
  checkOptional('additive', 'boolean', additive)
  const tracks = tracksOf(mode, component, values, ease)
  return additive
    ? additiveStep(tracks, true, (offsets) => new Step(offsets, duration))
    : new Step(tracks, duration)
}

/**
 * Moves fields by offsets from the values that they have when the step starts.
 *
 * @example
 * by(Position, { y: -20 }, { duration: 0.2 })
 */
export function by<C extends object, Given = unknown, Options = unknown>(
  component: C,
  values: Noting<NoInfer<Values<C>>, Given>,
  options: Noting<OffsetOptions | SpeedOptions<OffsetOptions>, Options>,
): StepAction<Given, Options> {
  return step('by', component, values, options)
}

/**
 * Sets fields to the given values, and moves them back to where they were or were heading.
 *
 * @example
 * from(Sprite, { flash: 1 }, { duration: 0.15 })
 */
export function from<C extends object, Given = unknown, Options = unknown>(
  component: C,
  values: Noting<NoInfer<Values<C>>, Given>,
  options: Noting<OffsetOptions | SpeedOptions<OffsetOptions>, Options>,
): StepAction<Given, Options> {
  return step('from', component, values, options)
}
