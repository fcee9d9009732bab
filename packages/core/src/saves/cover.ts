import { EntitySpeeds } from '../components/entity-speeds'
import { Flag, Outcome } from '../state/status'
import type { LoadedTween } from './arrival'
import type { Saved } from './format'
import type { Loading } from './streams'

/** The entities whose tweens a load replaces. */
export interface Cover {
  /** Undefined for a whole save. */
  readonly owners: ReadonlySet<number> | undefined
  has(eid: number): boolean
  /** Their live tweens, without children. */
  readonly slots: number[]
}

export function coverOf(loading: Loading, opening: Saved<'OPENING'>, loaded: readonly LoadedTween[]): Cover {
  const { tweens, entities, entityTweens, ecs, features } = loading.runtime
  const isWhole = opening.entities === undefined
  // Making the set would take a tenth of the time of loading into a new world.
  if (isWhole && tweens.taken === 0 && !features.get(EntitySpeeds))
    return { owners: undefined, has: () => false, slots: [] }
  const { entityMap } = loading
  // An entity that is listed is 0 if this world lacks it, and undefined if it is the owner 0.
  const listed = opening.entities?.filter((eid) => eid !== 0) ?? [0, ...(entityMap?.values() ?? [])]
  const owners = new Set(listed.map((eid) => eid ?? 0))
  for (const { owner, state, isChild } of loaded) if (!isChild && state < Outcome.Completed) owners.add(owner)
  if (!isWhole) {
    const watched = [...owners].filter((eid) => entities.isWatched(eid))
    return {
      owners,
      has: (eid) => owners.has(eid),
      slots: watched.flatMap((eid) => entityTweens.owned(eid & ecs.indexMask)),
    }
  }
  const has = (eid: number): boolean =>
    owners.has(eid) || (!entityMap && (eid & ecs.indexMask) <= opening.highestEntity)
  const slots: number[] = []
  for (let slot = 1; slot <= tweens.used; slot++)
    if (tweens.isLive(slot) && !tweens.is(slot, Flag.Child) && has(tweens.owner(slot))) slots.push(slot)
  return { owners: undefined, has, slots }
}
