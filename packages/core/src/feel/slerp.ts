import type { MotionLoops } from '@bitecs-tween/kernel'
import type { SpeedOptions, StepOptions } from '../actions/to'
import { applyTurn } from '../actions/turns'
import type { Values } from '../actions/values'
import { checkOptions, invalid } from '../base/errors'
import { resolveEase } from '../eases/resolve'
import { angleBetween, normalize, opposes } from '../math/quaternion'
import { register } from '../math/register'
import { sinAt, sinc } from '../math/trigonometry'
import { durationOf } from '../nodes/by-speed'
import type { Track } from '../nodes/track'
import { type MotionRows, motionOf } from '../rows/motion'
import type { Noting, StepAction } from '../runtime/needs'
import { tracksWithoutEases } from './checked-tracks'
import { KernelMotion, type KernelRows } from './kernel-motion'
import { ShapedStep } from './shaped-step'
import { goalOf, type Reading, startOf } from './shaper'

enum Own {
  Start = 0,
  /** The goal, or its negative if that is nearer. */
  Near = 4,
  Angle = 8,
  /** The angle over its sine. */
  Stretch = 9,
  /** What turns `Near` into the goal. */
  Sign = 10,
  Size = 11,
}

class Arc extends KernelMotion<undefined> {
  run(
    { values }: MotionRows<undefined>,
    first: number,
    end: number,
    shares: Float64Array,
    out: Float64Array,
  ): void {
    for (let row = first; row < end; row++) {
      const at = row * Own.Size
      const t = shares[row]
      const angle = values[at + Own.Angle]
      let away = (1 - t) * sinc((1 - t) * angle) * values[at + Own.Stretch]
      let toward = t * sinc(t * angle) * values[at + Own.Stretch]
      if (t === 0 || t === 1) {
        away = 1 - t
        toward = t
      } else if (Math.abs(t - 0.5) > 0.5 && angle > 1e-6) {
        // An ease that overshoots may leave the series' range.
        register[0] = (1 - t) * angle
        register[1] = t * angle
        sinAt(register, 0)
        sinAt(register, 1)
        away = (register[0] * values[at + Own.Stretch]) / angle
        toward = (register[1] * values[at + Own.Stretch]) / angle
      }
      for (let i = 0; i < 4; i++)
        out[row * 4 + i] = values[at + i] * away + values[at + Own.Near + i] * toward
    }
  }

  protected runInKernel(loops: MotionLoops, { count }: KernelRows<undefined>): number {
    return loops.slerp(count)
  }

  override land(rows: MotionRows<undefined>, shares: Float64Array, out: Float64Array): void {
    this.run(rows, 0, 1, shares, out)
    for (let i = 0; shares[0] === 1 && i < 4; i++) out[i] = rows.values[Own.Near + i] * rows.values[Own.Sign]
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
export function slerp<C extends object, Given = unknown, Options = unknown>(
  component: C,
  goal: Noting<NoInfer<Values<C, 'through' | 'ease' | 'by'>>, Given>,
  options: Noting<StepOptions | SpeedOptions, Options>,
): StepAction<Given, Options> {
  checkOptions(options, ['duration', 'speed', 'ease'])
  const ease = resolveEase(options.ease ?? 'linear')
  const tracks = tracksWithoutEases('slerp', component, goal)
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
  return new ShapedStep(tracks, durationOf(options), {
    distance: (reading) =>
      2 * angleBetween(quaternionOf(reading, '', startOf), 0, quaternionOf(reading, '', goalOf), 0),
    recipe: { kind: 'slerp', options: { ease } },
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
    accumulates: () => false,
    ease,
    motion: () => motionOf('slerp', () => new Arc(4, Own.Size)),
    fill({ head, at, own }, { turn, numbers }) {
      const ordered = { head, at, own, tracks: rotation }
      const start = quaternionOf(ordered, '', startOf)
      const end = quaternionOf(ordered, '', goalOf)
      if (turn) for (const pose of [start, end]) applyTurn(turn, pose, 0)
      numbers[Own.Sign] = opposes(start, 0, end, 0) ? -1 : 1
      numbers[Own.Angle] = angleBetween(start, 0, end, 0)
      numbers[Own.Stretch] = 1 / sinc(numbers[Own.Angle])
      for (let part = 0; part < 4; part++) {
        const place = rotation.indexOf(tracks[part])
        numbers[Own.Start + part] = start[place]
        numbers[Own.Near + part] = end[place] * numbers[Own.Sign]
      }
    },
  })
}
