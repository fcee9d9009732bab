// A game may make an action for each walker on a road. They then share its route, which is slow to make and large.

import { invalid } from '../base/errors'
import { isSame, type Point, quadratic, smooth, straight } from './control-points'
import { Route } from './route'

/** A route, and what it was made from. */
interface Course {
  readonly points: readonly Point[]
  readonly curve: string
  readonly isEven: boolean
  readonly route: Route
}

/** The last used is the first. They outlive their actions, hence the bounds. */
const recent: Course[] = []
const MOST_RECENT = 32
const MOST_POINTS = 100

export function courseOf(points: readonly Point[], curve: string, isEven: boolean): Course {
  const place = recent.findIndex(
    (other) =>
      other.points.length === points.length &&
      other.curve === curve &&
      other.isEven === isEven &&
      points.every((point, i) => isSame(point, other.points[i])),
  )
  const course =
    place < 0
      ? { points, curve, isEven, route: new Route(controlPoints(curve, points), isEven) }
      : recent.splice(place, 1)[0]
  if (points.length <= MOST_POINTS && recent.unshift(course) > MOST_RECENT) recent.pop()
  return course
}

function controlPoints(curve: string, points: readonly Point[]): readonly Point[] {
  if (curve !== 'bezier') return curve === 'smooth' ? smooth(points) : straight(points)
  if (points.length === 3) return quadratic(points[0], points[1], points[2])
  if (points.length % 3 !== 1)
    throw invalid('the number of points of a bezier path', '3, or 4, 7, 10 and so on', points.length)
  return points
}
