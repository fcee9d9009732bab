import { CHUNK } from '@bitecs-tween/kernel'
import type { Easing } from '../eases/ease'
import type { Runtime } from '../world/runtime'
import type { Page } from './page'
import { checkValue, MOST_PARTS, writeMotion } from './write-motion'

/** Some rows of one motion. */
export interface MotionRows<Shape, Values = Float64Array> {
  /** For each row, `size` numbers of its own. */
  readonly values: Values
  /** For each row, what it shares with the other tweens of its action, such as a route. */
  readonly shapes: readonly Shape[]
}

const shares = /* @__PURE__ */ new Float64Array(CHUNK)

/** The result of `Motion.sample`, at the row's place. */
export const sampled = /* @__PURE__ */ new Float64Array(CHUNK * MOST_PARTS)

/**
 * A way of moving fields other than along a line: one loop that gives the values of many rows. It keeps no state, and
 * equal ones are one object, so that their rows share batches whichever action made them.
 */
export abstract class Motion<Shape = unknown> {
  /** Its jumps are moments, so it is sampled a moment ahead. */
  jumps: boolean
  /** Whether it reads a goal from the game each time. Its rows are then written last, one by one. */
  isLive = false
  private readonly keys: object[] = []

  /**
   * @param ease Bends time before `run` sees it.
   * @param width How many fields a row moves. Each is a part.
   * @param size How many numbers a row has.
   */
  constructor(
    readonly ease: Easing,
    readonly width: number,
    readonly size: number,
  ) {
    this.jumps = ease.jumps
  }

  /** For the rows from `first` to before `end`: turns the eased progress `shares[row]` into `out[row × width + part]`. */
  abstract run(
    rows: MotionRows<Shape>,
    first: number,
    end: number,
    shares: Float64Array,
    out: Float64Array,
  ): void

  /** Does `run` for the end of a step, once that has come. */
  land(rows: MotionRows<Shape>, shares: Float64Array, out: Float64Array): void {
    this.run(rows, 0, 1, shares, out)
  }

  /** What a lane knows its batch by, for rows that still have the parts in a bit mask. */
  keyOf(parts: number): object {
    this.keys[parts] ??= {}
    return this.keys[parts]
  }

  /** Replaces the progress at `progress[0]` by the value of one part of a row. May throw. */
  sample(rows: MotionRows<Shape>, row: number, part: number, progress: Float64Array, lands = false): void {
    this.ease.apply(progress, 0)
    shares[row] = progress[0]
    if (lands) this.land(rows, shares, sampled)
    else this.run(rows, row, row + 1, shares, sampled)
    progress[0] = sampled[row * this.width + part]
    checkValue(progress, 0)
  }

  write(runtime: Runtime, page: Page, isGuarded: boolean): boolean {
    return writeMotion(runtime, page, this, isGuarded)
  }
}

/** Where the rows from `first` on stop having the same shape, whose numbers a loop can then keep at hand. */
export function endOfRun(shapes: readonly unknown[], first: number, end: number): number {
  const shape = shapes[first]
  let row = first + 1
  while (row < end && shapes[row] === shape) row++
  return row
}

const known = new WeakMap<Easing, Map<string, Motion>>()

/** The one motion of a kind for an ease. `key` names the kind, and all else that tells its motions apart. */
export function motionOf<Kind extends Motion>(ease: Easing, key: string, make: () => Kind): Kind {
  const motions = known.get(ease) ?? new Map<string, Motion>()
  if (!motions.has(key)) known.set(ease, motions.set(key, make()))
  return motions.get(key) as Kind
}
