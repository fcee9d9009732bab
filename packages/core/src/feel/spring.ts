import { CHUNK } from '@bitecs-tween/kernel'
import { type Action, Word } from '../actions/action'
import type { Source } from '../actions/source'
import type { Values } from '../actions/values'
import { NO_EASING } from '../eases/built-in'
import { checkOptions } from '../errors'
import { endOfRun, Motion, type MotionRows, motionOf } from '../rows/motion'
import { makeSpring, SPRING_OPTIONS, type SpringPhysics } from './oscillator'
import { plainTracks } from './plain-tracks'
import { goalOf, ShapedStep, startOf } from './shaped-step'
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
}

const left = /* @__PURE__ */ new Float64Array(CHUNK * 2)

/** For each field: its start, its goal, and its velocity in the oscillator's time. */
class Swing extends Motion<SpringCurve> {
  run(
    { values, shapes }: MotionRows<SpringCurve>,
    first: number,
    end: number,
    shares: Float64Array,
    out: Float64Array,
  ): void {
    const { width, size } = this
    for (let from = first, to = first; from < end; from = to) {
      to = endOfRun(shapes, from, end)
      shapes[from].solve(shares, from, to, left)
    }
    for (let part = 0; part < width; part++) {
      for (
        let row = first, at = first * size + part * 3, to = first * width + part;
        row < end;
        row++, at += size, to += width
      ) {
        const t = shares[row]
        const start = values[at]
        const goal = values[at + 1]
        const swing = (start - goal) * left[row << 1] + values[at + 2] * left[(row << 1) | 1]
        out[to] = t === 0 ? start : t === 1 ? goal : goal + swing
      }
    }
  }
}

/**
 * Pulls fields to their goals on a spring, with the velocity that another step was giving them.
 * It comes to rest exactly there, after a time that does not depend on the distance.
 *
 * @example
 * spring(Position, { x: param('x') }, { stiffness: 170, damping: 14 })
 */
export function spring<C extends object>(
  component: C,
  goals: NoInfer<Values<C, 'through' | 'ease'>>,
  options: SpringOptions = {},
): Action {
  checkOptions(options, SPRING_OPTIONS)
  const physics = makeSpring(options)
  const curve = curveOf(physics.oscillator, physics.span)
  const tracks = plainTracks('spring', component, goals)
  return new ShapedStep(tracks, physics.seconds ?? options.duration, {
    size: tracks.length,
    read({ head, own }, channels) {
      for (const [i, { from }] of tracks.entries()) {
        const velocity = from === undefined ? readVelocity(head, channels[i]) : 0
        head.words[own + i] = velocity
      }
    },
    motion: (width) => motionOf(NO_EASING, `spring ${width}`, () => new Swing(NO_EASING, width, width * 3)),
    fill(reading, { first, width, shifts, numbers }) {
      const { head, at, own } = reading
      for (let part = 0; part < width; part++) {
        numbers[part * 3] = startOf(reading, first + part) + shifts[part]
        numbers[part * 3 + 1] = goalOf(reading, first + part) + shifts[part]
        numbers[part * 3 + 2] = (head.words[own + first + part] * head.words[at + Word.Length]) / physics.span
      }
      return curve
    },
  })
}
