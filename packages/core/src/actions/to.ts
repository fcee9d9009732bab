import { checkOptions, invalid, isObject } from '../base/errors'
import { NO_EASING } from '../eases/built-in'
import type { Ease } from '../eases/ease'
import { resolveEase } from '../eases/resolve'
import { FieldPath } from '../fields/field-path'
import type { Source } from '../fields/source'
import { Step } from '../nodes/step'
import type { Track } from '../nodes/track'
import type { Action } from '../runtime/action-node'
import { type Mode, TrackBuilder, type Values } from './values'

/**
 * Options of `to`, which most other steps take too.
 *
 * @example
 * const snappy: StepOptions = { duration: 0.2, ease: 'backOut' }
 */
export interface StepOptions {
  /** In seconds. */
  duration: Source
  /** `linear` by default. */
  ease?: Ease
}

const OPTIONS = ['duration', 'ease']

/** A track for each field that `values` names. */
export function tracksOf(mode: Mode, component: unknown, values: unknown, ease?: Ease): Track[] {
  if (!isObject(component)) throw invalid('component', 'an object or an array', component)
  const builder = new TrackBuilder(mode, ease === undefined ? NO_EASING : resolveEase(ease))
  builder.add(component, values, FieldPath.of(component))
  if (builder.tracks.length === 0) throw new TypeError('values names no field. To let time pass, use wait().')
  return builder.tracks.slice()
}

/**
 * Moves fields to the given values.
 *
 * @example
 * to(Position, { x: 100, y: { by: -20, ease: 'bounceOut' } }, { duration: 0.5, ease: 'quadOut' })
 */
export function to<C extends object>(component: C, values: NoInfer<Values<C>>, options: StepOptions): Action {
  checkOptions(options, OPTIONS)
  return new Step(tracksOf('to', component, values, options.ease), options.duration)
}
