import { together } from '../actions/parallel'
import { tracksOf } from '../actions/to'
import { checkOptional, checkOptions, invalid, isSeconds } from '../base/errors'
import { isColumn } from '../fields/column'
import type { Source } from '../fields/source'
import { type MotionRows, motionOf } from '../rows/motion'
import type { Noting, StepAction } from '../runtime/needs'
import { leavesOf, type Shaped } from './leaves'
import { ShapedMotion } from './shaped-motion'
import { ShapedStep } from './shaped-step'

/** A list of frames, or the whole numbers from `first` to `last`, either way. */
type Frames = readonly number[] | { readonly first: number; readonly last: number }

/**
 * Options of `frames`: the frames in a second, the seconds of them all, or the seconds of each.
 *
 * @example
 * const film: FramesOptions = { fps: 24 }
 */
export type FramesOptions = (
  | { fps: number; duration?: never; durations?: never }
  | { duration: Source; fps?: never; durations?: never }
  | { durations: readonly number[]; fps?: never; duration?: never }
) & {
  /** It comes back through the frames, short of both ends, so that a repeat shows neither twice. */
  pingPong?: boolean
}

const MOST = 1e6

interface Reel {
  readonly list: Float64Array
  /** The progress at which each frame ends, if they are not even. */
  readonly ends: Float64Array | undefined
}

/** Its one number is a shift. */
class Flipbook extends ShapedMotion<Reel> {
  override jumps = true

  run(
    { values, shapes }: MotionRows<Reel>,
    first: number,
    end: number,
    shares: Float64Array,
    out: Float64Array,
  ): void {
    for (let row = first; row < end; row++) {
      const { list, ends } = shapes[row]
      let low = ends ? 0 : Math.min(Math.floor(shares[row] * list.length), list.length - 1)
      for (let high = list.length - 1; ends && low < high; ) {
        const middle = (low + high) >> 1
        if (ends[middle] <= shares[row]) low = middle + 1
        else high = middle
      }
      out[row] = list[low] + values[row]
    }
  }
}

function thereAndBack(list: Float64Array): Float64Array {
  return Float64Array.from([...list, ...list.slice(1, -1).reverse()])
}

function secondsOf(durations: unknown, count: number): Float64Array {
  const seconds = isColumn(durations) ? Array.from(durations as readonly number[]) : []
  if (seconds.length !== count || !seconds.every((each) => isSeconds(each) && each > 0))
    throw invalid('durations', `a list of ${count} numbers above 0, one for each frame`, durations)
  return Float64Array.from(seconds)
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
 * Shows the frames of a sprite sheet, one after another. It ends on the last.
 *
 * @example
 * repeat(frames(Sprite, { frame: { first: 8, last: 15 } }, { fps: 12 }))
 */
export function frames<C extends object, Options = unknown>(
  component: C,
  values: NoInfer<Shaped<C, Frames>>,
  options: Noting<FramesOptions, Options>,
): StepAction<unknown, Options> {
  checkOptions(options, ['fps', 'duration', 'durations', 'pingPong'])
  const { fps, duration, durations, pingPong } = options
  if ([fps, duration, durations].filter((option) => option !== undefined).length !== 1)
    throw new TypeError('frames takes fps or duration, or durations. Give it one.')
  checkOptional('pingPong', 'boolean', pingPong)
  if (fps !== undefined && (typeof fps !== 'number' || !(fps > 1e-9 && fps < Infinity)))
    throw invalid('fps', 'a finite number above 0', fps)
  const leaves = leavesOf(
    component,
    values,
    (value) => isColumn(value) || 'first' in value || 'last' in value,
  )
  return together(
    leaves.map(({ value, nest }) => {
      const given = listOf(value)
      const inOrder = (each: Float64Array): Float64Array => (pingPong ? thereAndBack(each) : each)
      const list = inOrder(given)
      const seconds = durations === undefined ? undefined : inOrder(secondsOf(durations, given.length))
      let whole = 0
      const sums = seconds?.map((each) => {
        whole += each
        return whole
      })
      const reel = { list, ends: sums?.map((sum) => sum / whole) }
      const tracks = tracksOf('to', component, nest({ from: list[0], to: list.at(-1) }))
      return new ShapedStep(tracks, duration ?? (fps ? list.length / fps : whole), {
        recipe: { kind: 'frames', options: { frames: list, durations: seconds } },
        motion: () => motionOf('frames', () => new Flipbook(1, 1)),
        fill(_reading, { shifts, numbers }) {
          numbers[0] = shifts[0]
          return reel
        },
      })
    }),
  )
}
