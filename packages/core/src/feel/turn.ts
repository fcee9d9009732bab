import type { Action } from '../actions/action'
import type { StepOptions } from '../actions/to'
import type { Values } from '../actions/values'
import type { Easing } from '../eases/ease'
import { checkOptions, unknown } from '../errors'
import { straightTracks } from './plain-tracks'
import { Shape } from './shape'
import { goalOf, ShapedStep, startOf } from './shaped-step'

export type AngleUnit = 'radians' | 'degrees'

/**
 * Options of `turn`.
 *
 * @example
 * const dial: TurnOptions = { duration: 0.3, way: 'clockwise', unit: 'degrees' }
 */
export interface TurnOptions extends StepOptions {
  /** `shortest` by default. Clockwise is the way that the angle rises, as on a screen whose y points down. */
  way?: 'shortest' | 'clockwise' | 'counterClockwise'
  /** `radians` by default. */
  unit?: AngleUnit
}

const WAYS = ['shortest', 'clockwise', 'counterClockwise']

/** A whole turn in a unit. */
export function fullTurn(unit: unknown = 'radians'): number {
  if (unit !== 'radians' && unit !== 'degrees') throw unknown('unit', String(unit), ['radians', 'degrees'])
  return unit === 'degrees' ? 360 : 2 * Math.PI
}

class Sweep extends Shape {
  constructor(
    ease: Easing,
    private readonly start: number,
    private readonly sweep: number,
    private readonly goal: number,
  ) {
    super(ease)
  }

  override land(values: Float64Array): void {
    super.land(values)
    if (values[0] === this.start + this.sweep) values[0] = this.goal
  }

  find(values: Float64Array, i: number): void {
    values[i] = this.start + this.sweep * values[i]
  }
}

/**
 * Turns angles to their goals by less than a whole turn. On the way they are not wrapped, and at the end they are as given.
 *
 * @example
 * turn(Rotation, { z: param('heading') }, { duration: 0.3, unit: 'degrees' })
 */
export function turn<C extends object>(
  component: C,
  goals: NoInfer<Values<C, 'through'>>,
  options: TurnOptions,
): Action {
  checkOptions(options, ['duration', 'ease', 'way', 'unit'])
  const { duration, ease, way = 'shortest' } = options
  if (!WAYS.includes(way)) throw unknown('way', String(way), WAYS)
  const full = fullTurn(options.unit)
  const tracks = straightTracks('turn', component, goals, ease)
  return new ShapedStep(tracks, duration, {
    shape(reading, place) {
      const start = startOf(reading, place)
      const goal = goalOf(reading, place)
      const turns = (goal - start) / full
      // A Float32 that holds the goal's angle already must not go all the way round.
      const slack = 1e-7 * Math.max(Math.abs(start / full), 1)
      const whole =
        way === 'shortest'
          ? Math.ceil(turns - 0.5)
          : way === 'clockwise'
            ? Math.floor(turns + slack)
            : Math.ceil(turns - slack)
      return new Sweep(tracks[place].easing, start, goal - start - whole * full, goal)
    },
  })
}
