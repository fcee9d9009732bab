import type { TweenWorld } from '../base/tween-world'
import { highestIndex } from '../ecs/bitecs'
import { runtimeOf } from '../engine/runtime-of'
import { components, Membership } from './membership'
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
  if (!components.has(world)) components.set(world, createComponent(world))
  if (!runtime.features.find(Membership)) {
    // First what may run out of memory, and last what runs the game's observers.
    const membership = runtime.features.use(Membership)
    runtime.settings.installers.push(({ features }) => features.use(Membership))
    membership.catchUp()
  }
  return { TweenAction: components.get(world) as TweenAction }
}

/** Its columns are not enumerable, so that bitECS's serializers take it for a tag. They mean nothing in another world. */
function createComponent(world: TweenWorld): object {
  const component = {}
  for (const name of COLUMNS) Object.defineProperty(component, name, { get: () => summariesOf(world)[name] })
  return component
}

function summariesOf(world: TweenWorld): Summaries {
  const summaries = runtimeOf(world).features.use(Summaries)
  // Long enough for every entity there is, so that one without tweens reads 0.
  summaries.include(highestIndex(world))
  return summaries
}
