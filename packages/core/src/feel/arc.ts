import type { SpeedOptions } from '../actions/to'
import type { Value } from '../actions/values'
import { checkOptions, invalid, isObject, unknown } from '../base/errors'
import type { FlatKey } from '../fields/field-keys'
import { Input, type Source } from '../fields/source'
import { prepareSource, readSource } from '../nodes/read-source'
import type { Noting, StepAction } from '../runtime/needs'
import { tracksWithoutEases } from './checked-tracks'
import { isSame, origin, type Point, quadratic } from './control-points'
import { axesOf } from './path'
import { Route } from './route'
import { goalOf, type Reading, startOf } from './shaper'
import { isEven, TRAVEL_OPTIONS, type TravelOptions, travel } from './travel'

/**
 * Options of `arc`.
 *
 * @example
 * const jump: ArcOptions = { duration: 0.6, lift: { y: -80 } }
 */
export interface ArcOptions<Axis extends PropertyKey = string, Turned = object>
  extends TravelOptions<Turned> {
  /** For some of the fields: how far it is from the straight line half way. */
  lift: { readonly [Key in Axis]?: Source }
}

const LIFT = /* @__PURE__ */ new Input('lift')

/**
 * Moves up to three fields to their goals on a parabola, as in a jump or a throw.
 *
 * @example
 * arc(Position, { x: param('x'), y: param('y') }, { duration: 0.6, lift: { y: -80 } })
 */
export function arc<
  C extends object,
  Axis extends FlatKey<C>,
  Turned = object,
  Given = unknown,
  Options = unknown,
>(
  component: C,
  goals: Noting<{ readonly [Key in Axis]: Value<'through' | 'ease'> }, Given>,
  options: Noting<
    ArcOptions<NoInfer<Axis>, Turned> | SpeedOptions<ArcOptions<NoInfer<Axis>, Turned>>,
    Options
  >,
): StepAction<Given, Options> {
  checkOptions(options, [...TRAVEL_OPTIONS, 'lift'])
  if (!isObject(goals)) throw invalid('goals', 'an object such as { x, y }', goals)
  if (!isObject(options.lift)) throw invalid('lift', 'an object such as { y: -80 }', options.lift)
  const keys = axesOf(goals)
  for (const key in options.lift)
    if (!keys.includes(key)) throw unknown('field of lift, which must have a goal,', key, keys)
  const lifts = keys.map((key) => LIFT.check(options.lift[key as Axis] ?? 0))
  const tracks = tracksWithoutEases(
    'arc',
    component,
    Object.fromEntries(keys.map((key) => [key, (goals as Record<string, unknown>)[key]])),
  )
  if (tracks.length !== keys.length)
    throw new TypeError('arc takes no nested fields. Give it the part that has them.')

  const hasEvenPace = isEven(options)
  // A step asks for its route once for each field at either end.
  let last: { readonly points: readonly Point[]; readonly route: Route } | undefined
  const routeOf = (reading: Reading): Route => {
    const { head, own } = reading
    const [start, control, end] = [origin(), origin(), origin()]
    for (let axis = 0; axis < keys.length; axis++) {
      start[axis] = startOf(reading, axis)
      end[axis] = goalOf(reading, axis)
      control[axis] = (start[axis] + end[axis]) / 2 + 2 * head.words[own + axis]
    }
    const points = [start, control, end]
    if (!last?.points.every((point, i) => isSame(point, points[i])))
      last = { points, route: new Route(quadratic(start, control, end), hasEvenPace) }
    return last.route
  }
  return travel(tracks, options, routeOf, {
    recipe: { kind: 'arc', options: { lift: lifts } },
    size: lifts.length,
    prepare(play, own) {
      for (const [axis, lift] of lifts.entries()) prepareSource(LIFT, lift, play, own + axis)
    },
    read({ head, own }) {
      for (const [axis, lift] of lifts.entries()) readSource(LIFT, lift, head, own + axis)
    },
  })
}
