import { checkOptions, invalid, isObject } from '../base/errors'
import { NO_EASING } from '../eases/built-in'
import type { Ease } from '../eases/ease'
import { resolveEase } from '../eases/resolve'
import { FieldPath } from '../fields/field-path'
import type { Source } from '../fields/source'
import { durationOf } from '../nodes/by-speed'
import { Step } from '../nodes/step'
import type { Track } from '../nodes/track'
import type { Noting, StepAction } from '../runtime/needs'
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

/**
 * Options with a `speed` in place of their `duration`: so many units a second, over the way as it is when the step starts.
 *
 * @example
 * const stroll: SpeedOptions = { speed: 1.4 }
 */
export type SpeedOptions<Options = StepOptions> = Omit<Options, 'duration'> & {
  speed: Source
  duration?: never
}

const OPTIONS = ['duration', 'speed', 'ease']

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
export function to<C extends object, Given = unknown, Options = unknown>(
  component: C,
  values: Noting<NoInfer<Values<C>>, Given>,
  options: Noting<StepOptions | SpeedOptions, Options>,
): StepAction<Given, Options> {
  checkOptions(options, OPTIONS)
  return new Step(tracksOf('to', component, values, options.ease), durationOf(options))
}
