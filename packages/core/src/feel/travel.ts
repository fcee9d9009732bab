// What paths and arcs have in common: moving along a route, and facing the way that it goes.
import type { StepOptions } from '../actions/to'
import { Track } from '../actions/track'
import { NO_EASING } from '../eases/built-in'
import type { Easing } from '../eases/ease'
import { resolveEase } from '../eases/resolve'
import { checkOptional, invalid, isObject } from '../errors'
import { fieldAt } from '../fields/field-at'
import { register } from '../math/register'
import { angleAt, sinAt } from '../math/trigonometry'
import type { FieldKey } from './field-keys'
import type { Route } from './route'
import { Shape } from './shape'
import { goalOf, type Reading, ShapedStep, type Shaper, startOf } from './shaped-step'
import { type AngleUnit, fullTurn } from './turn'

type Quaternion = Readonly<Record<'x' | 'y' | 'z' | 'w', unknown>>

export interface TravelOptions<Turned = object> extends StepOptions {
  /** The same distance for the same progress. Otherwise each segment takes the same share. */
  constantSpeed?: boolean
  /**
   * Turns the entity along the way. `[component, key]` is an angle, from the first field's axis towards the second's.
   * A component with x, y, z and w is a quaternion, whose +z looks ahead with +y up.
   */
  face?:
    | readonly [component: Turned, key: NoInfer<FieldKey<Turned>> & string]
    | Quaternion
    | readonly (Quaternion | undefined)[]
  /** Of that angle. `radians` by default. */
  unit?: AngleUnit
}

export const TRAVEL_OPTIONS = ['duration', 'ease', 'constantSpeed', 'face', 'unit']

/** One coordinate. */
class Coordinate extends Shape {
  private readonly offset: number
  /** What the route misses the goal by, once a yoyo has moved the start. It is made up along the way. */
  private readonly miss: number

  constructor(
    ease: Easing,
    private readonly route: Route,
    private readonly axis: number,
    private readonly start: number,
    private readonly goal: number,
  ) {
    super(ease)
    route.share = 0
    route.locate()
    this.offset = start - route.point[axis]
    route.share = 1
    route.locate()
    this.miss = goal - route.point[axis] - this.offset
  }

  find(values: Float64Array, i: number): void {
    const { route } = this
    route.share = values[i]
    route.locate()
    values[i] =
      route.share === 1
        ? this.goal
        : route.share === 0
          ? this.start
          : route.point[this.axis] + this.offset + this.miss * route.share
  }
}

/** A field that faces along the route. On one that goes nowhere, it stays as it was found. */
abstract class Facing extends Shape {
  constructor(
    ease: Easing,
    protected readonly route: Route,
    private readonly axes: number,
    private readonly found: number,
  ) {
    super(ease)
    this.accumulates = false
  }

  find(values: Float64Array, i: number): void {
    const { route } = this
    route.share = values[i]
    route.locate()
    if (route.face(this.axes)) this.express(values, i)
    else values[i] = this.found
  }

  /** Turns the route's heading into the field's value. */
  protected abstract express(values: Float64Array, i: number): void
}

class Angle extends Facing {
  /** A whole turn. */
  full = Number.NaN

  protected express(values: Float64Array, i: number): void {
    register[0] = this.route.heading[0]
    register[1] = this.route.heading[1]
    angleAt(register, 0)
    values[i] = (register[0] / (2 * Math.PI)) * this.full
  }
}

/** One number of a quaternion that turns about y, and then tilts about x. */
class Look extends Facing {
  place = 0

  protected express(values: Float64Array, i: number): void {
    const { route, place } = this
    const x = route.heading[0]
    const z = route.heading[2]
    register[0] = z
    register[1] = x
    angleAt(register, 0)
    values[i] = register[0] / 2 + (place === 0 || place === 3 ? Math.PI / 2 : 0)
    sinAt(values, i)
    register[0] = Math.sqrt(x * x + z * z)
    register[1] = -route.heading[1]
    angleAt(register, 0)
    register[0] = register[0] / 2 + (place & 1 ? Math.PI / 2 : 0)
    sinAt(register, 0)
    values[i] *= place === 2 ? -register[0] : register[0]
  }
}

function faceTracks(face: unknown, offset: number): Track[] {
  if (face === undefined) return []
  const isAngle = Array.isArray(face) && isObject(face[0]) && typeof face[1] === 'string'
  if (!isAngle && !isObject(face))
    throw invalid('face', '[component, key] for an angle, or a quaternion component', face)
  const fields = isAngle
    ? [fieldAt(face[0], face[1])]
    : [...'xyzw'].map((key) => fieldAt(face as object, key))
  return fields.map((field, i) => new Track(offset + i * 3, field, NO_EASING, 0, 0, false))
}

/** A step that takes `tracks` from their starts to their goals along a route, which is moved to begin there. */
export function travel(
  tracks: readonly Track[],
  options: TravelOptions<unknown>,
  routeOf: (reading: Reading) => Route,
  more: Omit<Shaper, 'shape'> = {},
): ShapedStep {
  checkOptional('constantSpeed', 'boolean', options.constantSpeed)
  const ease = resolveEase(options.ease ?? 'linear')
  const full = fullTurn(options.unit)
  const facing = faceTracks(options.face, tracks[tracks.length - 1].end)
  const step = new ShapedStep([...tracks, ...facing], options.duration, {
    ...more,
    foresee: (words, at, place) => (place < tracks.length ? words[at + tracks[place].goal] : Number.NaN),
    shape(reading, place) {
      const route = routeOf(reading)
      if (place < tracks.length)
        return new Coordinate(ease, route, place, startOf(reading, place), goalOf(reading, place))
      const found = reading.head.words[reading.at + reading.tracks[place].found]
      if (facing.length === 1) return Object.assign(new Angle(ease, route, 2, found), { full })
      return Object.assign(new Look(ease, route, 3, found), { place: place - tracks.length })
    },
  })
  const along = tracks.map(({ field }) => field)
  if (facing.length > 0) step.headings = facing.map(({ field }) => [field, along])
  return step
}
