import { together } from '../actions/parallel'
import type { StepOptions } from '../actions/to'
import { checkOptions } from '../base/errors'
import { isSource, type Source } from '../fields/source'
import type { Noting, StepAction } from '../runtime/needs'
import type { ColorSpace } from './color-spaces'
import { ColorSteps } from './color-steps'
import { leavesOf, type Shaped } from './leaves'

/** CSS hex, with or without alpha, or a source of a number such as 0xff8800. */
type Color = string | Source

/**
 * Options of `color`.
 *
 * @example
 * const evenly: ColorOptions = { duration: 0.3, space: 'oklab' }
 */
export interface ColorOptions extends StepOptions {
  /** What the colours are mixed in. `srgb` by default. The fields hold sRGB either way, or linear light in three.js's colours. */
  space?: ColorSpace
  /** The bytes of a packed integer, highest first, in the field and from a source. `rgb` by default. */
  packing?: 'rgb' | 'rgba' | 'argb' | 'abgr'
  /** What full strength is in r, g, b and a fields. 255 in integer columns by default, and 1 elsewhere. */
  max?: number
}

/**
 * Moves colours: those of r, g, b and perhaps a fields, or those that are packed in one integer.
 *
 * @example
 * color(Tint, '#ff8800', { duration: 0.3, space: 'oklab' }) // Tint has r, g and b
 * color(Sprite, { tint: '#f00' }, { duration: 0.1 }) // Sprite.tint holds 0xRRGGBB
 */
export function color<C extends object, Given = unknown, Options = unknown>(
  component: C,
  goals: Noting<NoInfer<Shaped<C, Color>>, Given>,
  options: Noting<ColorOptions, Options>,
): StepAction<Given, Options> {
  checkOptions(options, ['duration', 'ease', 'space', 'packing', 'max'])
  const steps = new ColorSteps(component, { ...options })
  return together(leavesOf(component, goals, isSource).map((leaf) => steps.of(leaf)))
}
