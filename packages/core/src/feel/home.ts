import type { Action } from '../actions/action'
import type { Source } from '../actions/source'
import type { StepOptions } from '../actions/to'
import { resolveEase } from '../eases/resolve'
import { checkOptions } from '../errors'
import { Motion, type MotionRows, motionOf } from '../rows/motion'
import { type Sources, sourceTracks } from './plain-tracks'
import { QUARRY_WORDS, Quarry, Sighting } from './quarry'
import { ShapedStep, startOf } from './shaped-step'
import { showGoal } from './show-goal'

/**
 * Options of `home`.
 *
 * @example
 * const strike: HomeOptions = { entity: param('prey'), duration: 1 }
 */
export interface HomeOptions extends StepOptions {
  /** The entity that the goals are read for, if not the tween's target. Once it is removed they stay as last seen. */
  entity?: Source
}

/** Its numbers are a start and a shift. */
class Approach extends Motion<Sighting> {
  override isLive = true

  run(
    { values, shapes }: MotionRows<Sighting>,
    first: number,
    end: number,
    shares: Float64Array,
    out: Float64Array,
  ): void {
    for (let row = first; row < end; row++) {
      const sighting = shapes[row]
      const t = shares[row]
      sighting.update()
      const goal = sighting.runtime.arena.words[sighting.goal]
      out[row] = (t === 1 ? goal : values[row * 2] + (goal - values[row * 2]) * t) + values[row * 2 + 1]
    }
  }

  override land(rows: MotionRows<Sighting>, shares: Float64Array, out: Float64Array): void {
    showGoal(rows.shapes[0], shares)
    super.land(rows, shares, out)
  }
}

/**
 * Like `to`, but reads its columns and functions again in every tick, and so arrives exactly on a moving goal.
 *
 * @example
 * home(Position, { x: Position.x, y: Position.y }, { entity: param('prey'), duration: 1, ease: 'quadIn' })
 */
export function home<C extends object>(
  component: C,
  goals: NoInfer<Sources<C>>,
  options: HomeOptions,
): Action {
  checkOptions(options, ['duration', 'ease', 'entity'])
  const ease = resolveEase(options.ease ?? 'linear')
  const tracks = sourceTracks('home', component, goals)
  const quarry = new Quarry(options.entity, tracks)
  return new ShapedStep(Quarry.blind(tracks), options.duration, {
    size: QUARRY_WORDS,
    prepare: (play, own) => quarry.prepare(play, own),
    read(reading) {
      quarry.read(reading.head, reading.own)
      for (const [place, { to }] of tracks.entries()) new Sighting(reading, place, to).update()
    },
    widest: 1,
    motion: () => motionOf(ease, 'home', () => new Approach(ease, 1, 2)),
    fill(reading, { first, shifts, numbers }) {
      numbers[0] = startOf(reading, first)
      numbers[1] = shifts[0]
      return new Sighting(reading, first, tracks[first].to)
    },
  })
}
