// The geometry of a path: cubic Bézier segments in three dimensions.

export type Point = readonly [x: number, y: number, z: number]

/** How many pieces of each segment the table of lengths has. */
const PIECES = 32
/** Where the three-point Gauss rule samples, from the middle of an interval of length 1. */
const GAUSS = /* @__PURE__ */ Math.sqrt(0.15)

export class Route {
  /** The input of `locate`: 0 is the start and 1 the end. Past those, the curve goes on. */
  share = Number.NaN
  /** Its results. The heading is never of no length, unless the whole segment is. */
  readonly point = new Float64Array(3)
  readonly heading = new Float64Array(3)
  /** For each segment and axis, a polynomial's four coefficients. */
  private readonly terms: Float64Array
  private readonly segments: number
  /** If the speed is to be constant: the length up to each piece. */
  private readonly lengths: Float64Array | undefined = undefined
  /** The place on the curve, in segments, and the speed there. */
  private place = Number.NaN
  private speed = Number.NaN

  /** @param points A start, and then two control points and an end for each segment. */
  constructor(points: readonly Point[], isEven: boolean) {
    this.segments = (points.length - 1) / 3
    this.terms = new Float64Array(this.segments * 12)
    for (let i = 0; i < this.segments * 3; i++) {
      const [a, b, c, d] = points.slice(i - (i % 3), i - (i % 3) + 4).map((point) => point[i % 3])
      this.terms.set([a, 3 * (b - a), 3 * (a - 2 * b + c), d - a + 3 * (b - c)], i * 4)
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
    this.findHeading()
    if (this.speed > 1e-9 * (Math.abs(terms[segment * 12 + 3]) + Math.abs(terms[segment * 12 + 7]))) return
    // Where a control point lies on an end, the curve leaves it the way that it goes a little further in.
    this.place += t < 0.5 ? 1e-6 : -1e-6
    this.findHeading()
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

/** The control points of a Catmull-Rom curve through some points. One that ends where it starts is smooth there too. */
export function smooth(points: readonly Point[]): Point[] {
  const last = points.length - 1
  const isClosed = last > 2 && points[0].every((value, axis) => value === points[last][axis])
  const handle = (i: number, sign: number): Point => {
    const before = points[i > 0 ? i - 1 : isClosed ? last - 1 : 0]
    const after = points[i < last ? i + 1 : isClosed ? 1 : last]
    const scale = sign / (isClosed || (i > 0 && i < last) ? 6 : 3)
    const [x, y, z] = points[i].map((value, axis) => value + (after[axis] - before[axis]) * scale)
    return [x, y, z]
  }
  return points.flatMap((point, i) => (i === 0 ? [point] : [handle(i - 1, 1), handle(i, -1), point]))
}
