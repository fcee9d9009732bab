import type { TweenWorld } from '../world/tween-world'
import { deliverAll } from './completion'
import { enterSystem } from './enter'
import { interpolationSystem } from './interpolation'
import { promotionSystem } from './promotion'
import { reportErrors } from './report-errors'

/**
 * One tick of `dt` seconds: the four systems in order. An error from a callback is thrown after all four.
 *
 * @example
 * updateTweens(world, (now - then) / 1000)
 */
export function updateTweens<W extends TweenWorld>(world: W, dt: number): W {
  interpolationSystem(promotionSystem(world, dt))
  const runtime = enterSystem(world)
  deliverAll(runtime)
  if (runtime.morphs && runtime.ecs.isCurrent) enterSystem(world).morphs?.blend()
  reportErrors(runtime)
  return world
}
