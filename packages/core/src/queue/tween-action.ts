import { highestIndex } from '../world/bitecs'
import { type Runtime, runtimeOf } from '../world/runtime'
import type { TweenWorld } from '../world/tween-world'
import { Membership } from './membership'
import { Summaries } from './summaries'

/**
 * The bitECS component of an entity that has tweens. Its columns describe the current one: the front
 * of the queue, or else the newest beside it. They are replaced as they grow, so do not keep them.
 *
 * @example
 * const left = TweenAction.running[eid] + TweenAction.waiting[eid]
 */
export interface TweenAction {
  /** 0 if the entity has no tween left. */
  readonly handle: Float64Array
  /** When it starts, after any delay, as `getClockTime` counts on its clock. NaN while it is paused. */
  readonly start: Float64Array
  /** In seconds. Infinity if it is endless, and NaN while it has a duration yet to read. */
  readonly duration: Float64Array
  /** How many of the entity's tweens are running, delayed ones included. */
  readonly running: Int32Array
  /** How many are waiting their turn in the queue. */
  readonly waiting: Int32Array
}

const COLUMNS = ['handle', 'start', 'duration', 'running', 'waiting'] as const

/**
 * A world's components, to query, observe and read. Removing `TweenAction` cancels an entity's tweens.
 *
 * @example
 * const { TweenAction } = getTweenComponents(world)
 * const atRest = query(world, [Position, Not(TweenAction)])
 */
export function getTweenComponents(world: TweenWorld): { readonly TweenAction: TweenAction } {
  const runtime = runtimeOf(world)
  const { settings } = runtime
  if (!settings.TweenAction) {
    const TweenAction = {} as TweenAction
    // Not enumerable, so that bitECS's serializers take it for a tag. Its numbers mean nothing in another world.
    for (const name of COLUMNS)
      Object.defineProperty(TweenAction, name, { get: () => summariesOf(world)[name] })
    const install = (current: Runtime): void => {
      current.membership = new Membership(current, TweenAction)
    }
    // First what may run out of memory, and last what runs the game's observers.
    install(runtime)
    settings.TweenAction = TweenAction
    settings.installers.push(install)
    runtime.membership?.catchUp()
  }
  return { TweenAction: settings.TweenAction }
}

function summariesOf(world: TweenWorld): Summaries {
  const runtime = runtimeOf(world)
  runtime.summaries ??= new Summaries(runtime)
  // Long enough for every entity there is, so that one without tweens reads 0.
  runtime.summaries.include(highestIndex(world))
  return runtime.summaries
}
