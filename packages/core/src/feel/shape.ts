import type { Easing } from '../eases/ease'
import { invalid } from '../errors'
import type { Sighting } from './quarry'

/** One field's way through one tween. It is immutable, or keeps its state in the block. */
export abstract class Shape {
  /** Its jumps are moments. */
  jumps = false
  /** False for a value that an accumulating repeat cannot add to, such as a colour or part of a quaternion. */
  accumulates = true
  /** Set where it reads a goal afresh each time. */
  sighting: Sighting | undefined = undefined

  /** @param ease Bends time before `find` sees it. */
  constructor(readonly ease?: Easing) {}

  /** Replaces the eased progress at `values[i]` by the field's value. */
  abstract find(values: Float64Array, i: number): void

  /** Does `find` for the step's end, once that has come. */
  land(values: Float64Array): void {
    this.find(values, 0)
  }
}

/** Keeps the write loops free of a check for overflow. */
const LARGEST = 3e38

/** A shape as a row runs it. This is no base class of theirs, because a number read from many classes is boxed. */
export class ShapeEasing implements Easing {
  readonly jumps: boolean
  readonly goal: Sighting | undefined
  /** What accumulating repeats add. */
  shift = Number.NaN
  private readonly ease: Easing | undefined

  constructor(readonly shape: Shape) {
    this.ease = shape.ease
    this.goal = shape.sighting?.isLive ? shape.sighting : undefined
    this.jumps = shape.jumps || shape.ease?.jumps === true
  }

  apply(values: Float64Array, i: number): void {
    this.ease?.apply(values, i)
    this.shape.find(values, i)
    if (Number.isNaN(values[i])) throw invalid('a value on the way', 'a number', Number.NaN)
    values[i] = Math.min(Math.max(values[i] + this.shift, -LARGEST), LARGEST)
  }

  land(values: Float64Array): void {
    this.ease?.apply(values, 0)
    this.shape.land(values)
    values[0] += this.shift
  }
}
