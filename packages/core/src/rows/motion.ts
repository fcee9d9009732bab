import { invalid } from '../base/errors'
import type { Outlet, WrittenRows } from './outlet'

/** The most that share a row, where they need not. */
export const WIDEST = 4

/** Some rows of one motion. */
export interface MotionRows<Shape> {
  /** For each row, `size` numbers of its own. */
  readonly values: Float64Array
  /** For each row, what it shares with the other tweens of its action, such as a route. */
  readonly shapes: readonly Shape[]
}

/**
 * A way of moving fields: one loop that turns the eased progress of many rows into their values. It keeps no state,
 * and equal ones are one object, so that their rows share batches whichever action made them.
 */
export abstract class Motion<Shape = unknown> {
  /** Its jumps are moments, so it is sampled a moment ahead. */
  jumps = false
  /** Whether it reads a goal from the game each time. Its rows are then left to the feature that made them. */
  isLive = false
  /** Whether its pages hold Float32s, which it must then read. */
  isCompact = false

  /**
   * @param width How many fields a row moves. Each is a part.
   * @param size How many numbers a row has.
   */
  constructor(
    readonly width: number,
    readonly size: number,
  ) {}

  /** For the rows from `first` to before `end`: turns the eased progress `shares[row]` into `out[row × width + part]`. */
  abstract run(
    rows: MotionRows<Shape>,
    first: number,
    end: number,
    shares: Float64Array,
    out: Float64Array,
  ): void

  /**
   * Writes all of a page's rows, whose channels need none of the game's code. False if a value is out of the ordinary.
   * Throws if an array refuses, as a frozen one does.
   */
  abstract write(rows: MotionRows<Shape> & WrittenRows, shares: Float64Array, outlet: Outlet): boolean

  /** In place of `run` for the end of a step, once that has come. */
  land?(rows: MotionRows<Shape>, shares: Float64Array, out: Float64Array): void
}

/** Where the rows from `first` on stop having the same shape, whose numbers a loop can then keep at hand. */
export function endOfRun(shapes: readonly unknown[], first: number, end: number): number {
  const shape = shapes[first]
  let row = first + 1
  while (row < end && shapes[row] === shape) row++
  return row
}

const known = new Map<string, Motion>()

/** The one motion of a kind. `key` names the kind, and all else that tells its motions apart. */
export function motionOf<Kind extends Motion>(key: string, make: () => Kind): Kind {
  if (!known.has(key)) known.set(key, make())
  return known.get(key) as Kind
}

/** Throws if a value is no number, and otherwise makes it finite. */
export function checkValue(values: Float64Array, i: number): void {
  if (Number.isFinite(values[i])) return
  if (Number.isNaN(values[i])) throw invalid('a value on the way', 'a number', Number.NaN)
  values[i] = Math.sign(values[i]) * Number.MAX_VALUE
}
