// What paths and arcs have in common: moving along a route, and facing the way that it goes.

import {
  applyPieces,
  CHUNK,
  LEG_ANGLE,
  LEG_SIZE,
  LEG_SLOPE,
  type MotionLoops,
  type ShapeStore,
} from '@bitecs-tween/kernel'
import { fieldAt } from '../actions/field-at'
import type { SpeedOptions, StepOptions } from '../actions/to'
import { checkOptional, invalid, isObject } from '../base/errors'
import { NO_EASING } from '../eases/built-in'
import { resolveEase } from '../eases/resolve'
import type { FieldKey } from '../fields/field-keys'
import { durationOf } from '../nodes/by-speed'
import { Track } from '../nodes/track'
import { endOfRun, type MotionRows, motionOf } from '../rows/motion'
import { copyRoute } from './copy-route'
import { KernelMotion, type KernelRows } from './kernel-motion'
import { heading, type Route, segmentAt } from './route'
import { ShapedStep } from './shaped-step'
import { goalOf, type Reading, type Shaper, startOf } from './shaper'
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

export const TRAVEL_OPTIONS = ['duration', 'speed', 'ease', 'constantSpeed', 'face', 'unit']

const places = /* @__PURE__ */ new Float64Array(CHUNK)

/**
 * Moves coordinates along a route, which is moved to begin at their starts. What it then misses their goals by comes of
 * a yoyo that has moved a start, and is made up along the way.
 *
 * A row has the starts, the goals, and what the fields that face held.
 */
class Travel extends KernelMotion<Route> {
  /**
   * @param turn A whole one, in the angle's unit.
   * @param onLegs Which of its two loops the kernel runs.
   */
  constructor(
    private readonly axes: number,
    private readonly faces: number,
    private readonly turn: number,
    private readonly onLegs: boolean,
  ) {
    super(axes + faces, axes * 2 + faces)
  }

  run(
    { values, shapes }: MotionRows<Route>,
    first: number,
    end: number,
    shares: Float64Array,
    out: Float64Array,
  ): void {
    for (let from = first, to = first; from < end; from = to) {
      to = endOfRun(shapes, from, end)
      const table = shapes[from].places
      if (table) applyPieces(table, shares, from, to, places)
      this.trace(shapes[from], values, from, to, shares, out)
    }
  }

  protected runInKernel(loops: MotionLoops, rows: KernelRows<Route>): number {
    const { axes, faces } = this
    if (axes < 2 || faces > 1) return -1
    loops.shapes.locate(rows, this)
    return (this.onLegs ? loops.walk : loops.travel)(rows.count, axes, faces, this.turn)
  }

  /** An arc with no lift has legs, and a route along z alone has no angles. */
  copy(route: Route, store: ShapeStore): number {
    const { legs } = route
    return !legs || (this.onLegs && !Number.isNaN(legs[LEG_ANGLE])) ? copyRoute(route, store) : 0
  }

  private trace(
    route: Route,
    values: Float64Array,
    first: number,
    end: number,
    shares: Float64Array,
    out: Float64Array,
  ): void {
    const { axes, faces, size, width } = this
    const { terms, segments, legs, angles, ends } = route
    const isEven = route.places !== undefined
    for (let row = first, at = first * size, to = first * width; row < end; row++, at += size, to += width) {
      const t = shares[row]
      const isPaced = isEven && t > 0 && t < 1
      const place = isPaced ? places[row] : t * segments
      const segment = segmentAt(place, segments)
      for (let axis = 0; axis < axes; axis++) {
        const leg = segment * LEG_SIZE + axis
        const point =
          isPaced && legs !== undefined
            ? legs[leg + LEG_SLOPE] * t + legs[leg]
            : cubic(terms, segment * 12 + axis * 4, place - segment)
        const start = values[at + axis]
        const goal = values[at + axes + axis]
        const moved = start - ends[axis]
        out[to + axis] =
          t === 0 ? start : t === 1 ? goal : point + moved + (goal - ends[3 + axis] - moved) * t
      }
      if (faces === 1 && Math.abs(angles[segment]) < Infinity) out[to + axes] = angles[segment] * this.turn
      else if (faces > 0) {
        out[to + axes] = place
        this.face(route, values, at + axes * 2, out, to + axes)
      }
    }
  }

  /** Replaces the place at `out[to]` by the fields that face. On a route that goes nowhere, they stay as they were found. */
  private face(route: Route, values: Float64Array, at: number, out: Float64Array, to: number): void {
    if (this.faces === 1) {
      route.findAngle(out, to)
      out[to] = Number.isNaN(out[to]) ? values[at] : out[to] * this.turn
    } else if (route.face(out, to, 3)) look(out, to)
    else for (let i = 0; i < 4; i++) out[to + i] = values[at + i]
  }
}

function cubic(terms: readonly number[], at: number, u: number): number {
  return ((terms[at + 3] * u + terms[at + 2]) * u + terms[at + 1]) * u + terms[at]
}

/**
 * Writes the quaternion of `heading`, which turns about y, and then tilts about x. It takes no angles: half of one
 * lies along the sum of its two sides, if those are equally long.
 */
function look(out: Float64Array, to: number): void {
  const size = Math.abs(heading[0]) + Math.abs(heading[1]) + Math.abs(heading[2]) || 1
  const x = heading[0] / size
  const y = heading[1] / size
  const z = heading[2] / size
  const level = Math.sqrt(x * x + z * z)
  // Each pair is in proportion to the sine and the cosine of half its angle. Looking back, that sum would cancel.
  const sinTurn = z >= 0 ? x : x < 0 ? z - level : level - z
  const cosTurn = level === 0 ? 1 : z >= 0 ? level + z : Math.abs(x)
  const cosTilt = Math.sqrt(level * level + y * y) + level || 1
  const scale = 1 / Math.sqrt((sinTurn * sinTurn + cosTurn * cosTurn) * (y * y + cosTilt * cosTilt))
  out[to] = 0 - cosTurn * y * scale
  out[to + 1] = sinTurn * cosTilt * scale
  out[to + 2] = sinTurn * y * scale + 0
  out[to + 3] = cosTurn * cosTilt * scale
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

/** Whether some options ask for the same distance for the same progress. */
export function isEven({ constantSpeed, speed }: { constantSpeed?: boolean; speed?: unknown }): boolean {
  return constantSpeed === true || speed !== undefined
}

/**
 * A step that takes `tracks` from their starts to their goals along a route, which is moved to begin there.
 * @param way The route, or what makes one for each tween.
 */
export function travel(
  tracks: readonly Track[],
  options: TravelOptions<unknown> | SpeedOptions<TravelOptions<unknown>>,
  way: Route | ((reading: Reading) => Route),
  { recipe, size, prepare, read }: Pick<Shaper, 'recipe' | 'size' | 'prepare' | 'read'>,
): ShapedStep {
  checkOptional('constantSpeed', 'boolean', options.constantSpeed)
  const ease = resolveEase(options.ease ?? 'linear')
  const full = fullTurn(options.unit)
  const facing = faceTracks(options.face, tracks[tracks.length - 1].end)
  const [axes, faces] = [tracks.length, facing.length]
  const routeOf = typeof way === 'function' ? way : () => way
  const onLegs = typeof way !== 'function' && way.legs !== undefined
  const { constantSpeed, unit } = options
  const face = faces > 0 ? facing.map(({ field }) => field) : undefined
  const step = new ShapedStep([...tracks, ...facing], durationOf(options), {
    size,
    prepare,
    read,
    distance: (reading) => routeOf(reading).length,
    recipe: {
      kind: recipe.kind,
      options: Object.assign(recipe.options, { tracks, ease, constantSpeed, face, unit }),
    },
    foresee: (words, at, place) => (place < tracks.length ? words[at + tracks[place].goal] : Number.NaN),
    widest: axes + faces,
    accumulates: (place) => place < axes,
    ease,
    motion: () =>
      motionOf(`travel ${axes} ${faces} ${full} ${onLegs}`, () => new Travel(axes, faces, full, onLegs)),
    fill(reading, { shifts, numbers }) {
      for (let axis = 0; axis < axes; axis++) {
        numbers[axis] = startOf(reading, axis) + shifts[axis]
        numbers[axes + axis] = goalOf(reading, axis) + shifts[axis]
      }
      for (let i = 0; i < faces; i++) numbers[axes * 2 + i] = reading.head.words[reading.at + facing[i].found]
      return routeOf(reading)
    },
  })
  const along = tracks.map(({ field }) => field)
  if (facing.length > 0) step.headings = facing.map(({ field }) => [field, along])
  return step
}
