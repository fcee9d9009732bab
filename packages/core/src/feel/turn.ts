import type { SpeedOptions, StepOptions } from '../actions/to'
import type { Values } from '../actions/values'
import { checkOptions, unknown } from '../base/errors'
import { durationOf } from '../nodes/by-speed'
import { type MotionRows, motionOf } from '../rows/motion'
import type { Noting, StepAction } from '../runtime/needs'
import { tracksWithoutStops } from './checked-tracks'
import { ShapedMotion } from './shaped-motion'
import { ShapedStep } from './shaped-step'
import { goalOf, type Reading, startOf } from './shaper'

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

/** For each field: its start, how far it turns, and its goal as that was given. */
class Sweep extends ShapedMotion<undefined> {
  run(
    { values }: MotionRows<undefined>,
    first: number,
    end: number,
    shares: Float64Array,
    out: Float64Array,
  ): void {
    const { width } = this
    for (let row = first, at = first * this.size, to = first * width; row < end; row++) {
      for (let part = 0; part < width; part++, at += 3) out[to++] = values[at] + values[at + 1] * shares[row]
    }
  }

  override land(rows: MotionRows<undefined>, shares: Float64Array, out: Float64Array): void {
    this.run(rows, 0, 1, shares, out)
    for (let part = 0; shares[0] === 1 && part < this.width; part++) out[part] = rows.values[part * 3 + 2]
  }
}

/** How many whole turns to take off the way from one angle to another, both in turns. */
function wholeTurns(start: number, turns: number, way: string): number {
  // A Float32 that holds the goal's angle already must not go all the way round.
  const slack = 1e-7 * Math.max(Math.abs(start), 1)
  if (way === 'shortest') return Math.ceil(turns - 0.5)
  return way === 'clockwise' ? Math.floor(turns + slack) : Math.ceil(turns - slack)
}

/**
 * Turns angles to their goals by less than a whole turn. On the way they are not wrapped, and at the end they are as given.
 *
 * @example
 * turn(Rotation, { z: param('heading') }, { duration: 0.3, unit: 'degrees' })
 */
export function turn<C extends object, Given = unknown, Options = unknown>(
  component: C,
  goals: Noting<NoInfer<Values<C, 'through'>>, Given>,
  options: Noting<TurnOptions | SpeedOptions<TurnOptions>, Options>,
): StepAction<Given, Options> {
  checkOptions(options, ['duration', 'speed', 'ease', 'way', 'unit'])
  const { ease, way = 'shortest' } = options
  if (!WAYS.includes(way)) throw unknown('way', String(way), WAYS)
  const full = fullTurn(options.unit)
  const tracks = tracksWithoutStops('turn', component, goals, ease)
  const sweepOf = (reading: Reading, place: number): number => {
    const [start, goal] = [startOf(reading, place), goalOf(reading, place)]
    return goal - start - wholeTurns(start / full, (goal - start) / full, way) * full
  }
  return new ShapedStep(tracks, durationOf(options), {
    distance: (reading) =>
      Math.sqrt(tracks.reduce((sum, _, place) => sum + sweepOf(reading, place) * sweepOf(reading, place), 0)),
    recipe: { kind: 'turn', options: { way, unit: options.unit } },
    motion: (width) => motionOf(`turn ${width}`, () => new Sweep(width, width * 3)),
    fill(reading, { first, width, shifts, numbers }) {
      for (let part = 0; part < width; part++) {
        numbers[part * 3] = startOf(reading, first + part) + shifts[part]
        numbers[part * 3 + 1] = sweepOf(reading, first + part)
        numbers[part * 3 + 2] = goalOf(reading, first + part) + shifts[part]
      }
    },
  })
}
