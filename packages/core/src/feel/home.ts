import type { StepOptions } from '../actions/to'
import { checkOptions } from '../base/errors'
import { resolveEase } from '../eases/resolve'
import type { Source } from '../fields/source'
import { type MotionRows, motionOf } from '../rows/motion'
import type { Noting, StepAction } from '../runtime/needs'
import { type Sources, sourceTracks } from './checked-tracks'
import { GOAL_ENTITY_WORDS, GoalEntity, LiveGoal, withoutLiveGoals } from './live-goal'
import { ShapedMotion } from './shaped-motion'
import { ShapedStep } from './shaped-step'
import { startOf } from './shaper'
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
class Approach extends ShapedMotion<LiveGoal> {
  override isLive = true

  run(
    { values, shapes }: MotionRows<LiveGoal>,
    first: number,
    end: number,
    shares: Float64Array,
    out: Float64Array,
  ): void {
    for (let row = first; row < end; row++) {
      const liveGoal = shapes[row]
      const t = shares[row]
      liveGoal.update()
      const goal = liveGoal.runtime.arena.words[liveGoal.goal]
      out[row] = (t === 1 ? goal : values[row * 2] + (goal - values[row * 2]) * t) + values[row * 2 + 1]
    }
  }

  override land(rows: MotionRows<LiveGoal>, shares: Float64Array, out: Float64Array): void {
    showGoal(rows.shapes[0], shares)
    this.run(rows, 0, 1, shares, out)
  }
}

/**
 * Like `to`, but reads its columns and functions again in every tick, and so arrives exactly on a moving goal.
 *
 * @example
 * home(Position, { x: Position.x, y: Position.y }, { entity: param('prey'), duration: 1, ease: 'quadIn' })
 */
export function home<C extends object, Given = unknown, Options = unknown>(
  component: C,
  goals: Noting<NoInfer<Sources<C>>, Given>,
  options: Noting<HomeOptions, Options>,
): StepAction<Given, Options> {
  checkOptions(options, ['duration', 'ease', 'entity'])
  const ease = resolveEase(options.ease ?? 'linear')
  const tracks = sourceTracks('home', component, goals)
  const goalEntity = new GoalEntity(options.entity, tracks)
  return new ShapedStep(withoutLiveGoals(tracks), options.duration, {
    recipe: { kind: 'home', options: { tracks, ease, entity: goalEntity.entity } },
    size: GOAL_ENTITY_WORDS,
    prepare: (play, own) => goalEntity.prepare(play, own),
    read(reading) {
      goalEntity.read(reading.head, reading.own)
      for (const [place, { to }] of tracks.entries()) new LiveGoal(reading, place, to).update()
    },
    widest: 1,
    ease,
    motion: () => motionOf('home', () => new Approach(1, 2)),
    fill(reading, { first, shifts, numbers }) {
      numbers[0] = startOf(reading, first)
      numbers[1] = shifts[0]
      return new LiveGoal(reading, first, tracks[first].to)
    },
  })
}
