import { type SpeedOptions, tracksOf } from '../actions/to'
import { checkOptional, checkOptions, invalid, isObject, unknown } from '../base/errors'
import type { FlatKey } from '../fields/field-keys'
import type { Action } from '../runtime/action-node'
import type { Noting, StepAction } from '../runtime/needs'
import { isSame, origin, type Point } from './control-points'
import { courseOf } from './course'
import type { Route } from './route'
import { isEven, TRAVEL_OPTIONS, type TravelOptions, travel } from './travel'

/**
 * Options of `path`.
 *
 * @example
 * const march: PathOptions = { duration: 4, curve: 'lines', constantSpeed: true }
 */
export interface PathOptions<Turned = object> extends TravelOptions<Turned> {
  /**
   * `smooth`, the default, and `lines` go through the points. For `bezier` they are a start, and two control points
   * and an end for each segment; or three points, of which the second is a control point.
   */
  curve?: 'smooth' | 'lines' | 'bezier'
  /** Moves the whole path so that it starts where the entity is. */
  relative?: boolean
  /** Goes on from the last point back to the first, with no corner there in a smooth one. */
  closed?: boolean
}

const CURVES = ['smooth', 'lines', 'bezier']

/** Where they are getters of a class, as in a Pixi sprite's position, its own members are private. */
function coordinatesOf(point: object): string[] {
  const hasGetters = 'x' in point && !Object.hasOwn(point, 'x')
  return hasGetters ? [...'xyz'].filter((axis) => axis in point) : Object.keys(point)
}

/** The fields in the order of the axes, which for x, y and z is theirs however they are written. */
export function axesOf(values: object): string[] {
  const keys = coordinatesOf(values)
  if (keys.length < 1 || keys.length > 3) throw invalid('the number of coordinates', '1, 2 or 3', keys.length)
  return keys.every((key) => 'xyz'.includes(key)) ? keys.sort() : keys
}

function readPoint(point: unknown, i: number, keys: readonly string[]): Point {
  if (!isObject(point)) throw invalid(`points[${i}]`, 'an object such as { x, y }', point)
  for (const key of coordinatesOf(point))
    if (!keys.includes(key)) throw unknown(`coordinate of points[${i}],`, key, keys)
  const read = origin()
  for (let axis = 0; axis < keys.length; axis++) {
    const value = point[keys[axis]]
    if (typeof value !== 'number' || !(Math.abs(value) <= 1e30))
      throw invalid(`points[${i}].${keys[axis]}`, 'a finite number', value)
    read[axis] = value
  }
  return read
}

/**
 * Moves up to three fields along a curve, from its first point to its last.
 *
 * @example
 * path(Position, [{ x: 0, y: 0 }, { x: 80, y: 30 }, { x: 120, y: -10 }], { duration: 2, face: [Rotation, 'z'] })
 */
export function path<C extends object, Turned = object, Options = unknown>(
  component: C,
  points: readonly NoInfer<{ readonly [Key in FlatKey<C>]?: number }>[],
  options: Noting<PathOptions<Turned> | SpeedOptions<PathOptions<Turned>>, Options>,
): StepAction<unknown, Options> {
  checkOptions(options, [...TRAVEL_OPTIONS, 'curve', 'relative', 'closed'])
  const { curve = 'smooth', relative, closed } = options
  if (!CURVES.includes(curve)) throw unknown('curve', String(curve), CURVES)
  checkOptional('relative', 'boolean', relative)
  checkOptional('closed', 'boolean', closed)
  if (closed && curve === 'bezier')
    throw new TypeError('A bezier path closes only by ending on its first point. Drop closed.')
  if (!Array.isArray(points)) throw invalid('points', 'an array', points)
  if (points.length < 2) throw invalid("the number of a path's points", '2 or more', points.length)
  const keys = isObject(points[0]) ? axesOf(points[0]) : []
  const given = [...points].map((point, i) => readPoint(point, i, keys))
  if (closed && !isSame(given[0], given[given.length - 1])) given.push(given[0])
  const { route, points: kept } = courseOf(given, curve, isEven(options))
  const [first, last] = [given[0], given[given.length - 1]]
  const ends = keys.map((key, axis) => [
    key,
    relative ? { by: last[axis] - first[axis] } : { from: first[axis], to: last[axis] },
  ])
  const step = travel(tracksOf('to', component, Object.fromEntries(ends)), options, route, {
    recipe: { kind: 'path', options: { points: kept, curve, relative } },
  })
  routes.set(step, route)
  return step
}

const routes = /* @__PURE__ */ new WeakMap<Action, Route>()

/**
 * How long a path is, in the units of its points.
 *
 * @example
 * getPathLength(path(Position, [{ x: 0, y: 0 }, { x: 3, y: 4 }], { speed: 2 })) // 5
 */
export function getPathLength(action: Action): number {
  const route = routes.get(action)
  if (!route)
    throw new TypeError('getPathLength takes an action that path has made, and nothing around that.')
  return route.length
}
