import { type MotionLoops, ROUNDER, type ShapeStore, SPRING_TERMS } from '@bitecs-tween/kernel'
import type { Values } from '../actions/values'
import { checkOptional, checkOptions } from '../base/errors'
import { type Checked, Input, type Source } from '../fields/source'
import { prepareSource, readSource } from '../nodes/read-source'
import type { Track } from '../nodes/track'
import { type MotionRows, motionOf } from '../rows/motion'
import { Word } from '../runtime/action-node'
import type { Noting, StepAction } from '../runtime/needs'
import { sourceTracks, tracksWithoutEases } from './checked-tracks'
import { KernelMotion, type KernelRows } from './kernel-motion'
import { makeSpring, SPRING_OPTIONS, type SpringPhysics } from './oscillator'
import { ShapedStep } from './shaped-step'
import { channelAt, goalOf, startOf } from './shaper'
import { curveOf, type SpringCurve } from './spring-curve'
import { readVelocity } from './velocity'

/**
 * Options of `spring`: either the physics, or `duration` and `bounce`.
 *
 * @example
 * const wobbly: SpringOptions = { duration: 0.6, bounce: 0.5 }
 */
export interface SpringOptions extends SpringPhysics {
  /** The seconds until it is at rest. 0.8 by default. */
  duration?: Source
  /** From 0, for no overshoot, to 0.95. 0.3 by default. */
  bounce?: number
  /** Units a second at its start, shaped as the goals are, in place of what another step was giving the fields. */
  velocity?: object | Source
  /** False damps it, and holds its first velocity back, just enough that it never passes its goal. */
  overshoot?: boolean
}

/** Its numbers are the fields' starts, then their goals, and then their velocities in the oscillator's time. */
class Swing extends KernelMotion<SpringCurve> {
  run(
    { values, shapes }: MotionRows<SpringCurve>,
    first: number,
    end: number,
    shares: Float64Array,
    out: Float64Array,
  ): void {
    const { width } = this
    for (let row = first, to = first * width; row < end; row++) {
      const curve = shapes[row]
      const { pieces, terms } = curve
      const t = shares[row]
      const piece = t * pieces - 0.5 + ROUNDER - ROUNDER
      const u = t * pieces - piece
      const k = (piece | 0) << 3
      const isFitted = piece < pieces
      if (!isFitted) curve.solve(shares, row)
      const distance = isFitted
        ? ((terms[k + 6] * u + terms[k + 4]) * u + terms[k + 2]) * u + terms[k]
        : curve.ofDistance
      const velocity = isFitted
        ? ((terms[k + 7] * u + terms[k + 5]) * u + terms[k + 3]) * u + terms[k + 1]
        : curve.ofVelocity
      for (let part = 0, at = row * width * 3; part < width; part++, at++) {
        const start = values[at]
        const goal = values[at + width]
        const offset = (start - goal) * distance + values[at + width * 2] * velocity
        out[to++] = t === 0 ? start : t === 1 ? goal : goal + offset
      }
    }
  }

  protected runInKernel(loops: MotionLoops, rows: KernelRows<SpringCurve>): number {
    loops.shapes.locate(rows, this)
    return loops.swing(rows.count, this.width)
  }

  copy({ pieces, terms }: SpringCurve, store: ShapeStore): number {
    const at = pieces > 0 ? store.allocate(SPRING_TERMS + terms.length) : 0
    if (at === 0) return 0
    store.numbers[at] = pieces
    store.numbers.set(terms, at + SPRING_TERMS)
    return at
  }
}

const VELOCITY = /* @__PURE__ */ new Input('velocity')

/** By track. One that is not given is 0. */
function velocitiesOf(tracks: readonly Track[], given: readonly Track[]): Checked[] {
  const stray = given.find(({ field }) => !tracks.some((track) => track.field.is(field)))
  if (stray) throw new TypeError(`A spring has a velocity for ${stray.field.name}, but no goal.`)
  return tracks.map((track) => given.find(({ field }) => track.field.is(field))?.to ?? 0)
}

/**
 * Pulls fields to their goals on a spring, with the velocity that another step was giving them.
 * It comes to rest exactly there, after a time that does not depend on the distance.
 *
 * @example
 * spring(Position, { x: param('x') }, { stiffness: 170, damping: 14 })
 */
export function spring<C extends object, Given = unknown, Options = unknown>(
  component: C,
  goals: Noting<NoInfer<Values<C, 'through' | 'ease'>>, Given>,
  options: Noting<SpringOptions, Options> = {} as never,
): StepAction<Given, Options> {
  checkOptions(options, [...SPRING_OPTIONS, 'velocity', 'overshoot'])
  const { overshoot = true } = options
  checkOptional('overshoot', 'boolean', overshoot)
  const physics = makeSpring(options, overshoot ? 0 : 1)
  const curve = curveOf(physics)
  const tracks = tracksWithoutEases('spring', component, goals)
  const { stiffness, damping, mass, bounce } = options
  const physical = { stiffness, damping, mass, duration: undefined }
  const velocities =
    options.velocity === undefined
      ? undefined
      : velocitiesOf(tracks, sourceTracks("A spring's velocity", component, options.velocity))
  const kind = (bounce ?? options.duration) === undefined ? physical : { bounce }
  return new ShapedStep(tracks, physics.seconds ?? options.duration, {
    recipe: {
      kind: 'spring',
      options: Object.assign(kind, { velocity: velocities, overshoot: overshoot && undefined }),
    },
    size: tracks.length,
    prepare:
      velocities &&
      ((play, own) => {
        for (const [i, source] of velocities.entries()) prepareSource(VELOCITY, source, play, own + i)
      }),
    read(reading) {
      const { head, own } = reading
      for (const [i, { from }] of tracks.entries()) {
        const velocity = from === undefined && !velocities ? readVelocity(head, channelAt(reading, i)) : 0
        if (velocities) readSource(VELOCITY, velocities[i], head, own + i)
        else head.words[own + i] = velocity
      }
    },
    motion: (width) => motionOf(`spring ${width}`, () => new Swing(width, width * 3)),
    fill(reading, { first, width, shifts, numbers }) {
      const { head, at, own } = reading
      for (let part = 0; part < width; part++) {
        numbers[part] = startOf(reading, first + part) + shifts[part]
        numbers[width + part] = goalOf(reading, first + part) + shifts[part]
        const velocity = (head.words[own + first + part] * head.words[at + Word.Length]) / physics.span
        const way = numbers[width + part] - numbers[part]
        // Critically damped, it passes the goal only if it sets off faster than this.
        numbers[width * 2 + part] = !overshoot && way !== 0 && velocity / way > 1 ? way : velocity
      }
      return curve
    },
  })
}
