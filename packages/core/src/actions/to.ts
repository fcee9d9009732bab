import { NO_EASING } from '../eases/built-in'
import type { Ease } from '../eases/ease'
import { resolveEase } from '../eases/resolve'
import { checkOptions, invalid, isObject } from '../errors'
import { FieldPath } from '../fields/field-path'
import type { Action } from './action'
import type { Source } from './source'
import { Step } from './step'
import { type Mode, TrackBuilder, type Values } from './values'

export interface StepOptions {
  /** In seconds. */
  duration: Source
  /** `linear` by default. */
  ease?: Ease
}

const OPTIONS = ['duration', 'ease']

function step(mode: Mode, component: unknown, values: unknown, options: StepOptions): Action {
  if (!isObject(component)) throw invalid('component', 'an object or an array', component)
  checkOptions(options, OPTIONS)
  const builder = new TrackBuilder(mode, options.ease === undefined ? NO_EASING : resolveEase(options.ease))
  builder.add(component, values, FieldPath.of(component))
  if (builder.tracks.length === 0) throw new TypeError('values names no field. To let time pass, use wait().')
  return new Step(builder.tracks.slice(), options.duration)
}

/**
 * Moves fields to the given values.
 *
 * @example
 * to(Position, { x: 100, y: { by: -20, ease: 'bounceOut' } }, { duration: 0.5, ease: 'quadOut' })
 */
export function to<C extends object>(component: C, values: NoInfer<Values<C>>, options: StepOptions): Action {
  return step('to', component, values, options)
}

/**
 * Moves fields by offsets from the values that they have when the step starts.
 *
 * @example
 * by(Position, { y: -20 }, { duration: 0.2 })
 */
export function by<C extends object>(component: C, values: NoInfer<Values<C>>, options: StepOptions): Action {
  return step('by', component, values, options)
}

/**
 * Sets fields to the given values, and moves them back to where they were or were heading.
 *
 * @example
 * from(Sprite, { flash: 1 }, { duration: 0.15 })
 */
export function from<C extends object>(
  component: C,
  values: NoInfer<Values<C>>,
  options: StepOptions,
): Action {
  return step('from', component, values, options)
}
