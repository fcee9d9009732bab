// The geometry of a path: cubic Bézier segments in three dimensions.

import { KernelShape, LEG_ANGLE, LEG_END, LEG_SIZE, LEG_SLOPE, type PieceTable } from '@bitecs-tween/kernel'
import { fitPieces, type Sampler, tableOf } from '../eases/pieces'
import { register } from '../math/register'
import { angleAt } from '../math/trigonometry'
import type { Point } from './control-points'

/** How many stretches of a bent segment are measured to find its length. */
const STRETCHES = 32
/** Where the three-point Gauss rule samples, from the middle of an interval of length 1. */
const GAUSS = /* @__PURE__ */ Math.sqrt(0.15)
/** How far an even route may be from its place, as a share of a segment's length. */
const TOLERANCE = 1e-6

/** The result of a route's `face`. */
export const heading = /* @__PURE__ */ new Float64Array(3)

/** A place on it counts segments from its start. Before the first and past the last, the curve goes on. */
export class Route extends KernelShape {
  /** Its first point, and its last. */
  readonly ends = new Float64Array(6)
  /** For each segment and axis, a polynomial's four coefficients. A typed array would take longer to make than all the rest of an arc. */
  readonly terms: number[]
  readonly segments: number
  /** If the speed is to be constant: the place at each share of the length. */
  readonly places: PieceTable | undefined = undefined
  /** If its segments are all straight too: each as a line in that share. `places` then only tells the segment. */
  legs: Float64Array | undefined = undefined
  /** By the number of axes that a heading has: for each segment, the one whose heading it takes. */
  private readonly guides: number[][] = []
  /** For each segment that is straight, its angle in turns once that is known. Infinity for one that is bent. */
  readonly angles: Float64Array
  private whole: number | undefined = undefined
  /** The input of `findHeading`, and the heading's length. */
  private place = Number.NaN
  private speed = Number.NaN

  /** @param points A start, and then two control points and an end for each segment. */
  constructor(points: readonly Point[], isEven: boolean) {
    super()
    this.segments = (points.length - 1) / 3
    for (let i = 0; i < 6; i++) this.ends[i] = points[i < 3 ? 0 : points.length - 1][i % 3]
    this.terms = new Array(this.segments * 12).fill(Number.NaN)
    this.angles = new Float64Array(this.segments)
    for (let segment = 0; segment < this.segments; segment++) this.addSegment(points, segment)
    if (isEven) this.places = this.fitPlaces()
  }

  private addSegment(points: readonly Point[], segment: number): void {
    const { terms } = this
    let pace = 0
    let bend = 0
    for (let axis = 0, at = segment * 12; axis < 3; axis++, at += 4) {
      const a = points[segment * 3][axis]
      const b = points[segment * 3 + 1][axis]
      const c = points[segment * 3 + 2][axis]
      terms[at] = a
      terms[at + 1] = 3 * (b - a)
      terms[at + 2] = 3 * (a - b + (c - b))
      terms[at + 3] = points[segment * 3 + 3][axis] - a + 3 * (b - c)
      pace += Math.abs(terms[at + 1])
      bend += Math.abs(terms[at + 2]) + Math.abs(terms[at + 3])
    }
    this.angles[segment] = bend <= 1e-10 * pace ? Number.NaN : Infinity
  }

  /** Replaces the place at `values[i]` by its angle, in turns from the first axis towards the second. NaN for none. */
  findAngle(values: Float64Array, i: number): void {
    const segment = segmentAt(values[i], this.segments)
    const isStraight = this.angles[segment] !== Infinity
    // The same for all of a straight segment, whichever place asks first.
    if (isStraight) values[i] = segment + 0.5
    if (!this.face(values, i, 2)) values[i] = Number.NaN
    else {
      angleAt(heading, 0)
      values[i] = heading[0] / (2 * Math.PI)
    }
    if (isStraight) this.angles[segment] = values[i]
  }

  /** Gives `angles`, with those of all its straight segments found. */
  allAngles(): Float64Array {
    const { angles } = this
    for (let segment = 0; segment < angles.length; segment++) {
      register[0] = segment
      if (Number.isNaN(angles[segment])) this.findAngle(register, 0)
    }
    return angles
  }

  /**
   * Sets `heading` for `places[i]`. A segment that goes nowhere in the first `axes` takes it from the end of the last
   * that did, or else from the start of the next. False if none does.
   */
  face(places: Float64Array, i: number, axes: number): boolean {
    this.guides[axes] ??= this.findGuides(axes)
    const own = segmentAt(places[i], this.segments)
    const segment = this.guides[axes][own]
    if (segment < 0) return false
    this.place = segment === own ? places[i] : segment + (segment < own ? 1 - 1e-9 : 0)
    this.findHeading()
    let pace = 0
    let bend = 0
    for (let axis = 0, at = segment * 12; axis < axes; axis++, at += 4) {
      pace += Math.abs(heading[axis])
      bend += Math.abs(this.terms[at + 2]) + Math.abs(this.terms[at + 3])
    }
    if (pace > 1e-8 * bend) return true
    // Where a control point lies on an end, the curve leaves it the way that it goes a little further in.
    this.place += this.place - segment < 0.5 ? 1e-6 : -1e-6
    this.findHeading()
    return true
  }

  private findGuides(axes: number): number[] {
    const { terms, segments } = this
    const guides: number[] = []
    for (let segment = 0, guide = -1; segment < segments; segment++) {
      let moves = false
      for (let i = 1; !moves && i < axes * 4; i++) moves = i % 4 > 0 && terms[segment * 12 + i] !== 0
      if (moves && guide < 0) guides.fill(segment)
      if (moves) guide = segment
      guides.push(guide)
    }
    return guides
  }

  private findHeading(): void {
    const { terms } = this
    const segment = segmentAt(this.place, this.segments)
    const t = this.place - segment
    for (let axis = 0, at = segment * 12; axis < 3; axis++, at += 4) {
      heading[axis] = (3 * terms[at + 3] * t + 2 * terms[at + 2]) * t + terms[at + 1]
    }
    this.speed = Math.sqrt(heading[0] * heading[0] + heading[1] * heading[1] + heading[2] * heading[2])
  }

  /** The length between two places in one segment, which are close or on a straight one. */
  private measure(from: number, to: number): number {
    let sum = 0
    for (let side = -1; side <= 1; side++) {
      this.place = to - (to - from) * (0.5 + side * GAUSS)
      this.findHeading()
      sum += this.speed * (side === 0 ? 8 : 5)
    }
    return (sum * (to - from)) / 18
  }

  get length(): number {
    this.whole ??= this.measureAll().at(-1)?.at(-1) as number
    return this.whole
  }

  /** For each segment, the length of the route up to each of its stretches and to its end. */
  private measureAll(): number[][] {
    const lengths: number[][] = []
    let whole = 0
    for (let segment = 0; segment < this.segments; segment++) {
      const count = this.angles[segment] === Infinity ? STRETCHES : 1
      lengths.push([whole])
      for (let i = 0; i < count; i++) {
        whole += this.measure(segment + i / count, segment + (i + 1) / count)
        lengths[segment].push(whole)
      }
    }
    this.whole = whole
    return lengths
  }

  /** Undefined if the route has no length. */
  private fitPlaces(): PieceTable | undefined {
    const { segments } = this
    const lengths = this.measureAll()
    const whole = this.length
    if (!(whole > 0)) return undefined
    if (!this.angles.includes(Infinity)) return this.layLegs(lengths.map((upTo) => upTo[0] / whole))
    const sample: Sampler = (place) => {
      const segment = Math.min(Math.floor(place), segments - 1)
      const upTo = lengths[segment]
      const count = upTo.length - 1
      const stretch = Math.floor((place - segment) * count)
      const length = upTo[stretch] + this.measure(segment + stretch / count, place)
      // At a segment's ends a piece is exact.
      return [length / whole, place, place === segment ? 0 : this.speed / (upTo[count] - upTo[0] || 1)]
    }
    return fitPieces(
      sample,
      Array.from({ length: segments + 1 }, (_, i) => i),
      TOLERANCE,
    )
  }

  /** @param starts The share at which each segment begins. */
  private layLegs(starts: readonly number[]): PieceTable {
    const { terms, segments } = this
    const legs = new Float64Array(segments * LEG_SIZE)
    const angles = this.allAngles()
    const pieces: number[] = []
    for (let segment = 0; segment < segments; segment++) {
      const at = segment * LEG_SIZE
      const end = starts[segment + 1] ?? 1
      for (let axis = 0, k = segment * 12; axis < 3; axis++, k += 4) {
        const slope = (terms[k + 1] + terms[k + 2] + terms[k + 3]) / (end - starts[segment])
        legs[at + axis] = terms[k] - slope * starts[segment]
        legs[at + LEG_SLOPE + axis] = slope
      }
      legs[at + LEG_ANGLE] = angles[segment]
      legs[at + LEG_END] = end
      pieces.push(starts[segment], segment, 0, 0, 0)
    }
    this.legs = legs
    return tableOf(pieces)
  }
}

export function segmentAt(place: number, segments: number): number {
  return place < 1 ? 0 : place < segments ? place | 0 : segments - 1
}
