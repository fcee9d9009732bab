// A curve as a start, and then two control points and an end for each cubic Bézier segment.

export type Point = readonly [x: number, y: number, z: number]

export function origin(): [x: number, y: number, z: number] {
  return [0, 0, 0]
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
  const all = [points[0]]
  for (let i = 1; i < points.length; i++)
    all.push(between(points[i - 1], points[i], 1 / 3), between(points[i - 1], points[i], 2 / 3), points[i])
  return all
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
  const tangents = points.map((_, i) => {
    const after = legFrom(points, i < last ? i : isClosed ? 0 : last - 1)
    const before = legFrom(points, i > 0 ? i - 1 : isClosed ? last - 1 : 0)
    return between(before, after, lengthOf(before) / (lengthOf(before) + lengthOf(after)) || 0)
  })
  const all = [points[0]]
  for (let i = 1; i <= last; i++)
    all.push(handle(points[i - 1], tangents[i - 1], 3), handle(points[i], tangents[i], -3), points[i])
  return all
}

function handle(point: Point, tangent: Point, divisor: number): Point {
  return [point[0] + tangent[0] / divisor, point[1] + tangent[1] / divisor, point[2] + tangent[2] / divisor]
}

function lengthOf([x, y, z]: Point): number {
  return Math.sqrt(x * x + y * y + z * z)
}

function legFrom(points: readonly Point[], i: number): Point {
  const [from, to] = [points[i], points[i + 1]]
  return [to[0] - from[0], to[1] - from[1], to[2] - from[2]]
}

export function isSame(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1] && a[2] === b[2]
}
