// A tween ends with any entity that it uses.

import type { Runtime } from '../runtime/runtime'
import { Outcome } from '../state/status'
import { evict } from './end'

/** Starts to watch an entity that a new tween uses. */
export function watchEntity(runtime: Runtime, eid: number): void {
  const { entities, entityTweens, ecs } = runtime
  if (entities.isWatched(eid)) return
  const index = eid & ecs.indexMask
  entityTweens.include(index)
  entityTweens.setId(index, eid)
  if (ecs.isDying(eid)) noteRemoval(runtime, eid)
}

/** It runs inside bitECS's `removeEntity`, so the entity's tweens end when the plugin is next called. */
export function noteRemoval(runtime: Runtime, eid: number): void {
  const { entities, entityTweens, tweens, ecs } = runtime
  if (entities.isWatched(eid)) {
    const index = eid & ecs.indexMask
    const { made } = tweens
    entities.markRemoved(index)
    runtime.deferred.push(() => evict(runtime, entityTweens.involving(index), made, Outcome.Removed))
  }
  runtime.hooks.entityRemoved(eid)
}

/** Whether the target of a tween, or an entity with a role in it, has been removed. */
export function hasLostOthers({ tweens, entities }: Runtime, slot: number): boolean {
  for (const eid of tweens.roles.get(slot)?.values() ?? [])
    if (entities.wasRemovedSince(eid, slot)) return true
  return entities.wasRemovedSince(tweens.targetOf(slot), slot)
}
