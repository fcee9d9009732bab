// The geometry of a path: cubic Bézier segments in three dimensions.

export type Point = readonly [x: number, y: number, z: number]

/** How many pieces of each segment the table of lengths has. */
const PIECES = 32
/** Where the three-point Gauss rule samples, from the middle of an interval of length 1. */
const GAUSS = /* @__PURE__ */ Math.sqrt(0.15)

export class Route {
  /** The input of `locate`: 0 is the start and 1 the end. Past those, the curve goes on. */
  share = Number.NaN
  /** The results of `locate` and `face`. */
  readonly point = new Float64Array(3)
  readonly heading = new Float64Array(3)
  /** For each segment and axis, a polynomial's four coefficients. */
  private readonly terms: Float64Array
  private readonly segments: number
  /** If the speed is to be constant: the length up to each piece. */
  private readonly lengths: Float64Array | undefined = undefined
  /** By the number of axes that a heading has: for each segment, the one whose heading it takes. */
  private readonly guides: Int32Array[] = []
  /** The place on the curve, in segments, and the speed there. */
  private place = Number.NaN
  private speed = Number.NaN

  /** @param points A start, and then two control points and an end for each segment. */
  constructor(points: readonly Point[], isEven: boolean) {
    this.segments = (points.length - 1) / 3
    this.terms = new Float64Array(this.segments * 12)
    for (let i = 0; i < this.segments * 3; i++) {
      const [a, b, c, d] = points.slice(i - (i % 3), i - (i % 3) + 4).map((point) => point[i % 3])
      this.terms.set([a, 3 * (b - a), 3 * (a - b + (c - b)), d - a + 3 * (b - c)], i * 4)
    }
    if (!isEven) return
    const lengths = new Float64Array(this.segments * PIECES + 1)
    for (let piece = 0; piece + 1 < lengths.length; piece++) {
      this.place = (piece + 1) / PIECES
      this.measureFrom(piece)
      lengths[piece + 1] = lengths[piece] + this.speed
    }
    if (lengths[lengths.length - 1] > 0) this.lengths = lengths
  }

  locate(): void {
    const { terms, point } = this
    this.place = this.share * this.segments
    if (this.lengths && this.share > 0 && this.share < 1) this.findPlace(this.lengths)
    const segment = Math.min(Math.max(Math.floor(this.place), 0), this.segments - 1)
    const t = this.place - segment
    for (let axis = 0, at = segment * 12; axis < 3; axis++, at += 4) {
      point[axis] = ((terms[at + 3] * t + terms[at + 2]) * t + terms[at + 1]) * t + terms[at]
    }
  }

  /**
   * Sets `heading`, after `locate`. A segment that goes nowhere in the first `axes` takes it from the end of the last
   * that did, or else from the start of the next. False if none does.
   */
  face(axes: number): boolean {
    const { heading } = this
    this.guides[axes] ??= this.findGuides(axes)
    const own = Math.min(Math.max(Math.floor(this.place), 0), this.segments - 1)
    const segment = this.guides[axes][own]
    if (segment < 0) return false
    if (segment !== own) this.place = segment + (segment < own ? 1 - 1e-9 : 0)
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

  private findGuides(axes: number): Int32Array {
    const moves = Array.from({ length: this.segments }, (_, segment) =>
      this.terms.subarray(segment * 12, segment * 12 + axes * 4).some((term, i) => i % 4 > 0 && term !== 0),
    )
    let guide = moves.indexOf(true)
    return Int32Array.from(moves, (hasLength, segment) => {
      if (hasLength) guide = segment
      return guide
    })
  }

  private findHeading(): void {
    const { terms, heading } = this
    const segment = Math.min(Math.max(Math.floor(this.place), 0), this.segments - 1)
    const t = this.place - segment
    for (let axis = 0, at = segment * 12; axis < 3; axis++, at += 4) {
      heading[axis] = (3 * terms[at + 3] * t + 2 * terms[at + 2]) * t + terms[at + 1]
    }
    this.speed = Math.sqrt(heading[0] * heading[0] + heading[1] * heading[1] + heading[2] * heading[2])
  }

  /** Sets `speed` to the length from the start of a piece to `place`. */
  private measureFrom(piece: number): void {
    const end = this.place
    const width = end - piece / PIECES
    let sum = 0
    for (let side = -1; side <= 1; side++) {
      this.place = end - width * (0.5 + side * GAUSS)
      this.findHeading()
      sum += this.speed * (side === 0 ? 8 : 5)
    }
    this.place = end
    this.speed = (sum * width) / 18
  }

  /** Sets `place` to where `share` of the length has been gone: by the table, and then by Newton's method. */
  private findPlace(lengths: Float64Array): void {
    const wanted = this.share * lengths[lengths.length - 1]
    let piece = 0
    for (let high = lengths.length - 1; high - piece > 1; ) {
      const middle = (piece + high) >> 1
      if (lengths[middle] <= wanted) piece = middle
      else high = middle
    }
    const whole = lengths[piece + 1] - lengths[piece]
    this.place = (piece + (whole > 0 ? (wanted - lengths[piece]) / whole : 0)) / PIECES
    for (let round = 0; round < 8; round++) {
      this.measureFrom(piece)
      const miss = lengths[piece] + this.speed - wanted
      if (Math.abs(miss) < whole * 1e-6) break
      this.findHeading()
      if (this.speed > 0)
        this.place = Math.min(Math.max(this.place - miss / this.speed, piece / PIECES), (piece + 1) / PIECES)
    }
  }
}

function between(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share]
}

/** The control points of a curve from `start` to `end` that is drawn towards one more point. */
export function quadratic(start: Point, control: Point, end: Point): Point[] {
  return [start, between(start, control, 2 / 3), between(end, control, 2 / 3), end]
}

/** The control points of straight lines through some points. */
export function straight(points: readonly Point[]): Point[] {
  return points.flatMap((point, i) =>
    i === 0 ? [point] : [1 / 3, 2 / 3].map((share) => between(points[i - 1], point, share)).concat([point]),
  )
}

/**
 * The control points of a smooth curve through some points. One that ends where it starts is smooth there too.
 *
 * Through even points it is a Catmull-Rom curve. Its tangents halve the angles between the legs, and are as long as
 * the harmonic mean of those allows, so a short leg beside a long one gets no loop, cusp or way back.
 */
export function smooth(points: readonly Point[]): Point[] {
  const last = points.length - 1
  const isClosed = last > 2 && isSame(points[0], points[last])
  const handle = (i: number, sign: number): Point => {
    const after = legFrom(points, i < last ? i : isClosed ? 0 : last - 1)
    const before = legFrom(points, i > 0 ? i - 1 : isClosed ? last - 1 : 0)
    const [lengthBefore, lengthAfter] = [before, after].map(([x, y, z]) => Math.sqrt(x * x + y * y + z * z))
    const share = lengthBefore / (lengthBefore + lengthAfter) || 0
    const tangent = between(before, after, share)
    const [x, y, z] = points[i].map((value, axis) => value + (sign * tangent[axis]) / 3)
    return [x, y, z]
  }
  return points.flatMap((point, i) => (i === 0 ? [point] : [handle(i - 1, 1), handle(i, -1), point]))
}

function legFrom(points: readonly Point[], i: number): Point {
  const [from, to] = [points[i], points[i + 1]]
  return [to[0] - from[0], to[1] - from[1], to[2] - from[2]]
}

function isSame(a: Point, b: Point): boolean {
  return a.every((value, axis) => value === b[axis])
}
