import type { Action } from '../actions/action'
import type { Source } from '../actions/source'
import type { StepOptions } from '../actions/to'
import type { Easing } from '../eases/ease'
import { resolveEase } from '../eases/resolve'
import { checkOptions } from '../errors'
import { type Sources, sourceTracks } from './plain-tracks'
import { QUARRY_WORDS, Quarry, Sighting } from './quarry'
import { Shape } from './shape'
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

class Approach extends Shape {
  constructor(
    ease: Easing,
    private readonly start: number,
    override readonly sighting: Sighting,
  ) {
    super(ease)
  }

  override land(values: Float64Array): void {
    // Bringing the goal up to date uses the same scratch.
    const [share] = values
    showGoal(this.sighting)
    values[0] = share
    this.find(values, 0)
  }

  find(values: Float64Array, i: number): void {
    const { start, sighting } = this
    sighting.update()
    const goal = sighting.runtime.arena.words[sighting.goal]
    values[i] = values[i] === 1 ? goal : start + (goal - start) * values[i]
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
    shape: (reading, place) =>
      new Approach(ease, startOf(reading, place), new Sighting(reading, place, tracks[place].to)),
  })
}
