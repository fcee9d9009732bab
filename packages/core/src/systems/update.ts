import type { TweenWorld } from '../base/tween-world'
import type { Clock } from '../state/clock'
import { deliverAll } from './completion'
import { enterSystem } from './enter'
import { interpolationSystem } from './interpolation'
import { morphSystem } from './morph'
import { promote } from './promotion'
import { reportErrors } from './report-errors'

/**
 * One tick of `dt` seconds: the four systems in order. An error from a callback is thrown after all four.
 *
 * @example
 * updateTweens(world, (now - then) / 1000)
 */
export function updateTweens<W extends TweenWorld>(world: W, dt: number): W {
  tick(world, dt, undefined)
  return world
}

/** @param only The one clock to advance, or undefined for all that are not stepped by hand. */
export function tick(world: TweenWorld, dt: number, only: Clock | undefined): void {
  promote(enterSystem(world), dt, only)
  interpolationSystem(world)
  const runtime = enterSystem(world)
  deliverAll(runtime, only !== undefined)
  if (runtime.ecs.isCurrent) morphSystem(world)
  reportErrors(runtime)
}
