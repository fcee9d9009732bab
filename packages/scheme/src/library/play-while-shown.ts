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
  isHidden: (world: TweenWorld, eid: number) => boolean,
): number {
  const { target = eid, delay = 0, speed = 1 } = options
  if (target === 0) return begin(world, eid, action, options)
  const startsNow = delay === 0 && speed >= 0 && (begin === playTween || !isTweening(world, eid))
  let isHeld = startsNow && entityExists(world, target) && isHidden(world, target)
  const handle = begin(world, eid, action, isHeld ? { ...options, delay: HOLD } : options)
  pauseTweenWhile(world, handle, () => {
    if (isHidden(world, target)) return true
    if (isHeld && getTweenTime(world, handle) === 0) seekTween(world, handle, 0, { calls: true })
    isHeld = false
    return false
  })
  return handle
}
