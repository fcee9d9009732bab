import { type Action, Word } from '../actions/action'
import type { Source } from '../actions/source'
import type { Values } from '../actions/values'
import { checkOptions } from '../errors'
import { makeSpring, SPRING_OPTIONS, type Spring, type SpringPhysics } from './oscillator'
import { plainTracks } from './plain-tracks'
import { Shape } from './shape'
import { goalOf, ShapedStep, startOf } from './shaped-step'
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

class Swing extends Shape {
  /** What is left of the swing at the end. It is taken off gradually, so that nothing jumps. */
  private readonly remainder: number

  /** @param velocity In the oscillator's time. */
  constructor(
    private readonly spring: Spring,
    private readonly start: number,
    private readonly goal: number,
    private readonly velocity: number,
  ) {
    super()
    const { oscillator, span } = spring
    oscillator.time = span
    oscillator.solve()
    this.remainder = (start - goal) * oscillator.ofDistance + velocity * oscillator.ofVelocity
  }

  find(values: Float64Array, i: number): void {
    const { start, goal } = this
    const { oscillator, span } = this.spring
    const t = values[i]
    oscillator.time = t * span
    oscillator.solve()
    const swing = (start - goal) * oscillator.ofDistance + this.velocity * oscillator.ofVelocity
    values[i] = t === 0 ? start : t === 1 ? goal : goal + swing - this.remainder * t * t * t * t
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
  const tracks = plainTracks('spring', component, goals)
  return new ShapedStep(tracks, physics.seconds ?? options.duration, {
    size: tracks.length,
    read({ head, own }, channels) {
      for (const [i, { from }] of tracks.entries()) {
        const velocity = from === undefined ? readVelocity(head, channels[i]) : 0
        head.words[own + i] = velocity
      }
    },
    shape(reading, place) {
      const { head, at, own } = reading
      const velocity = (head.words[own + place] * head.words[at + Word.Length]) / physics.span
      return new Swing(physics, startOf(reading, place), goalOf(reading, place), velocity)
    },
  })
}
