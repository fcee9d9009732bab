import { together } from '../actions/parallel'
import { tracksOf } from '../actions/to'
import { checkOptions, invalid } from '../base/errors'
import { isColumn } from '../fields/column'
import type { Source } from '../fields/source'
import { Motion, type MotionRows, motionOf } from '../rows/motion'
import type { Action } from '../runtime/action-node'
import { leavesOf, type Shaped } from './leaves'
import { ShapedStep } from './shaped-step'

/** A list of frames, or the whole numbers from `first` to `last`, either way. */
type Frames = readonly number[] | { readonly first: number; readonly last: number }

/**
 * Options of `frames`: either the frames in a second, or the seconds of them all.
 *
 * @example
 * const film: FramesOptions = { fps: 24 }
 */
export type FramesOptions = { fps: number; duration?: never } | { duration: Source; fps?: never }

const MOST = 1e6

/** Its one number is a shift, and its shape the list of frames. */
class Flipbook extends Motion<Float64Array> {
  override jumps = true

  run(
    { values, shapes }: MotionRows<Float64Array>,
    first: number,
    end: number,
    shares: Float64Array,
    out: Float64Array,
  ): void {
    for (let row = first; row < end; row++) {
      const list = shapes[row]
      out[row] = list[Math.min(Math.floor(shares[row] * list.length), list.length - 1)] + values[row]
    }
  }
}

function listOf(frames: unknown): Float64Array {
  const { first = Number.NaN, last = Number.NaN } = (frames ?? {}) as { first?: number; last?: number }
  const isRange = Number.isInteger(first) && Number.isInteger(last) && Math.abs(last - first) < MOST
  if (isRange)
    return Float64Array.from(
      { length: Math.abs(last - first) + 1 },
      (_, i) => first + Math.sign(last - first) * i,
    )
  const list = isColumn(frames) ? Array.from(frames as readonly number[]) : []
  if (list.length === 0 || !list.every(Number.isFinite))
    throw invalid('frames', 'a list of one number or more, or { first, last } with whole numbers', frames)
  return Float64Array.from(list)
}

/**
 * Shows the frames of a sprite sheet, each for the same time. It ends on the last.
 *
 * @example
 * repeat(frames(Sprite, { frame: { first: 8, last: 15 } }, { fps: 12 }))
 */
export function frames<C extends object>(
  component: C,
  values: NoInfer<Shaped<C, Frames>>,
  options: FramesOptions,
): Action {
  checkOptions(options, ['fps', 'duration'])
  const { fps, duration } = options
  if ((fps === undefined) === (duration === undefined))
    throw new TypeError('frames takes fps or duration. Give it one.')
  if (fps !== undefined && (typeof fps !== 'number' || !(fps > 1e-9 && fps < Infinity)))
    throw invalid('fps', 'a finite number above 0', fps)
  const leaves = leavesOf(
    component,
    values,
    (value) => isColumn(value) || 'first' in value || 'last' in value,
  )
  return together(
    leaves.map(({ value, nest }) => {
      const list = listOf(value)
      const tracks = tracksOf('to', component, nest({ from: list[0], to: list.at(-1) }))
      return new ShapedStep(tracks, duration ?? list.length / (fps as number), {
        recipe: { kind: 'frames', options: { frames: list } },
        motion: () => motionOf('frames', () => new Flipbook(1, 1)),
        fill(_reading, { shifts, numbers }) {
          numbers[0] = shifts[0]
          return list
        },
      })
    }),
  )
}
