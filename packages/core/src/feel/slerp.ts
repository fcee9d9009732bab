import type { Action } from '../actions/action'
import type { StepOptions } from '../actions/to'
import type { Track } from '../actions/track'
import { applyTurn } from '../actions/turns'
import type { Values } from '../actions/values'
import type { Easing } from '../eases/ease'
import { resolveEase } from '../eases/resolve'
import { checkOptions, invalid } from '../errors'
import { angleBetween, normalize, opposes } from '../math/quaternion'
import { register } from '../math/register'
import { sinAt } from '../math/trigonometry'
import { plainTracks } from './plain-tracks'
import { Shape } from './shape'
import { goalOf, type Reading, ShapedStep, startOf } from './shaped-step'

/** One of a quaternion's four numbers on the way along an arc. */
class Arc extends Shape {
  /** @param near The goal, or its negative if that is nearer. */
  constructor(
    ease: Easing,
    private readonly start: number,
    private readonly near: number,
    private readonly goal: number,
    private readonly angle: number,
  ) {
    super(ease)
    this.accumulates = false
  }

  override land(values: Float64Array): void {
    super.land(values)
    if (values[0] === this.near) values[0] = this.goal
  }

  find(values: Float64Array, i: number): void {
    const { start, near, angle } = this
    const t = values[i]
    register[0] = (1 - t) * angle
    register[1] = t * angle
    values[i] = angle
    sinAt(register, 0)
    sinAt(register, 1)
    sinAt(values, i)
    const value =
      angle < 1e-6 ? start + (near - start) * t : (start * register[0] + near * register[1]) / values[i]
    values[i] = t === 1 ? near : t === 0 ? start : value
  }
}

function quaternionOf(reading: Reading, what: string, read: typeof startOf): Float64Array {
  const numbers = Float64Array.of(0, 1, 2, 3).map((place) => read(reading, place))
  checkLength(`${what} for entity ${reading.head.eid}`, numbers)
  normalize(numbers, 0)
  return numbers
}

/** As x, y, z and w, however they were written. Fields of other names are taken to be in that order. */
function inOrder(tracks: readonly Track[]): readonly Track[] {
  const named = [...'xyzw'].flatMap((key) =>
    tracks.filter(({ field }) => field.name.toLowerCase().endsWith(`${key}'`)),
  )
  return named.length === 4 ? named : tracks
}

function checkLength(what: string, numbers: Iterable<number>): void {
  if (!(Math.max(...[...numbers].map(Math.abs)) > 1e-150))
    throw new RangeError(`${what} is a quaternion of no length. No rotation is x 0, y 0, z 0, w 1.`)
}

/**
 * Turns a quaternion to a goal along the shortest arc. Both are scaled to unit length.
 *
 * @example
 * slerp(Rotation, { x: 0, y: 1, z: 0, w: 0 }, { duration: 0.5, ease: 'sineInOut' })
 */
export function slerp<C extends object>(
  component: C,
  goal: NoInfer<Values<C, 'through' | 'ease' | 'by'>>,
  options: StepOptions,
): Action {
  checkOptions(options, ['duration', 'ease'])
  const ease = resolveEase(options.ease ?? 'linear')
  const tracks = plainTracks('slerp', component, goal)
  if (tracks.length !== 4)
    throw invalid("the number of slerp's fields", '4, for x, y, z and w', tracks.length)
  const relative = tracks.find((track) => track.relative)
  if (relative) throw new TypeError(`slerp takes no by, but ${relative.field.name} has one.`)
  if (tracks.every(({ to }) => typeof to === 'number'))
    checkLength(
      "slerp's goal",
      tracks.map(({ to }) => to as number),
    )
  const rotation = inOrder(tracks)
  return new ShapedStep(tracks, options.duration, {
    rotation,
    prepare({ runtime: { arena }, hasWorld }, own) {
      const given = tracks.map((track) => arena.words[own - tracks[3].end + track.goal])
      if (hasWorld && tracks.every(({ to }) => to !== undefined) && !given.some(Number.isNaN))
        checkLength("slerp's goal", given)
    },
    read(reading) {
      quaternionOf(reading, "slerp's start", startOf)
      quaternionOf(reading, "slerp's goal", goalOf)
    },
    shape(reading, own, turn) {
      const ordered = { ...reading, tracks: rotation }
      const place = rotation.indexOf(tracks[own])
      const start = quaternionOf(ordered, '', startOf)
      const end = quaternionOf(ordered, '', goalOf)
      if (turn) for (const pose of [start, end]) applyTurn(turn, pose, 0)
      const sign = opposes(start, 0, end, 0) ? -1 : 1
      return new Arc(ease, start[place], sign * end[place], end[place], angleBetween(start, 0, end, 0))
    },
  })
}
