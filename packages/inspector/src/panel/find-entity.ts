import { getAllEntities } from 'bitecs'
import { describeTweens, type TweenWorld } from 'bitecs-tween'

/** The nearest entity with tweens after `from`, or before it, going round at the ends. Entity 0 is among them. */
export function findTweening(world: TweenWorld, from: number, direction: 1 | -1): number | undefined {
  const eids = Int32Array.from(getAllEntities(world)).sort()
  const ring = [0, ...eids]
  if (direction < 0) ring.reverse()
  const isBeyond = (eid: number): boolean => (eid - from) * direction > 0
  const hasTweens = (eid: number): boolean => describeTweens(world, eid, { atMost: 1 }).length > 0
  return (
    ring.find((eid) => isBeyond(eid) && hasTweens(eid)) ??
    ring.find((eid) => !isBeyond(eid) && hasTweens(eid))
  )
}
