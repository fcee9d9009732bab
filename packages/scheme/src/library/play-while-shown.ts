import { entityExists } from 'bitecs'
import {
  type Action,
  getTweenTime,
  isTweening,
  pauseTweenWhile,
  playTween,
  seekTween,
  type TweenOptions,
  type TweenWorld,
} from 'bitecs-tween'
import type { Library } from './library'

/** Just long enough not to be due at once. It is skipped when the entity shows. */
const HOLD = 1e-5

/**
 * Plays or queues a tween that stands still while its target is hidden. One that would start on a hidden target
 * does not: it reads no start value and raises no event before anybody can see it.
 */
export function playWhileShown(
  begin: typeof playTween,
  world: TweenWorld,
  eid: number,
  action: Action,
  options: TweenOptions,
  library: Library,
): number {
  const { target = eid, delay = 0, speed = 1 } = options
  if (target === 0) return begin(world, eid, action, options)
  const startsNow = delay === 0 && speed >= 0 && (begin === playTween || !isTweening(world, eid))
  const isHeld =
    startsNow && entityExists(world, target) && Boolean(library.settings.isHidden?.(world, target))
  const handle = begin(world, eid, action, isHeld ? { ...options, delay: HOLD } : options)
  pauseTweenWhile(world, handle, conditionOf({ library, target, isHeld, handle: () => handle }))
  return handle
}

export interface Gate {
  readonly library: Library
  readonly target: number
  /** Whether its tween has yet to be seen. */
  isHeld: boolean
  handle(): number
}

/** What each condition is made of, for a save. */
export const gates = /* @__PURE__ */ new WeakMap<object, Gate>()

export function conditionOf(gate: Gate): (world: TweenWorld) => boolean {
  const condition = (world: TweenWorld): boolean => {
    if (gate.library.settings.isHidden?.(world, gate.target)) return true
    if (gate.isHeld && getTweenTime(world, gate.handle()) === 0)
      seekTween(world, gate.handle(), 0, { calls: true })
    gate.isHeld = false
    return false
  }
  gates.set(condition, gate)
  return condition
}

/** The condition of an effect that has been deleted. */
export function never(): boolean {
  return false
}
