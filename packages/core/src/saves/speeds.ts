// `TweenSpeed`: what an entity's tweens go at, and what the game has written for the next tick.

import { EntitySpeeds } from '../components/entity-speeds'
import { getTweenComponents } from '../components/get-components'
import { setComponent } from '../ecs/bitecs'
import type { Runtime } from '../runtime/runtime'
import { useFeature } from '../state/features'
import type { LoadedTween } from './arrival'
import type { Cover } from './cover'
import type { Saved } from './format'

type SavedSpeed = Saved<'SPEED'>

export function saveSpeeds(
  { features, entityTweens, ecs }: Runtime,
  entities: readonly number[] | undefined,
): SavedSpeed[] {
  const speeds = features.get(EntitySpeeds)
  if (!speeds) return []
  const indices = entities?.map((eid) => eid & ecs.indexMask) ?? [...speeds.members.keys()]
  return indices.flatMap((index) => {
    const isMember = speeds.members[index] > 0 || speeds.members[index] < 0
    const applied = speeds.scaleOf(index)
    if (!isMember && applied === 1) return []
    return { eid: entityTweens.id(index), applied, value: isMember ? speeds.value[index] : undefined }
  })
}

/** The covered entities that have a `TweenSpeed` here, and are not among the save's. */
export function findLifted(
  { features, ecs }: Runtime,
  saved: readonly SavedSpeed[],
  cover: Cover,
): SavedSpeed[] {
  const speeds = features.get(EntitySpeeds)
  if (!speeds) return []
  speeds.catchUp()
  const known = new Set(saved.map(({ eid }) => eid))
  return [...(cover.owners ?? speeds.members)]
    .filter(
      (eid) => eid !== 0 && speeds.members[eid & ecs.indexMask] === eid && cover.has(eid) && !known.has(eid),
    )
    .map((eid) => ({ eid, applied: 1, value: undefined }))
}

export function applySpeeds(
  runtime: Runtime,
  saved: readonly SavedSpeed[],
  tweens: readonly LoadedTween[],
): void {
  const { features, ecs, world } = runtime
  const former = features.get(EntitySpeeds)?.applied
  if (former) for (const { owner } of tweens) former[owner & ecs.indexMask] = 1
  for (const { eid, applied } of saved) {
    const index = eid & ecs.indexMask
    // The first look at the component makes its feature.
    if (eid === 0 || !getTweenComponents(world).TweenSpeed) continue
    const speeds = useFeature(runtime, EntitySpeeds)
    speeds.include(index)
    speeds.list(index)
    speeds.applied[index] = applied
  }
}

/** The game's observers may run. */
export function setSpeed({ world, ecs }: Runtime, { eid, applied, value }: SavedSpeed): void {
  if (eid === 0) return
  const { TweenSpeed } = getTweenComponents(world)
  setComponent(world, eid, TweenSpeed, value !== undefined)
  if (value !== undefined) TweenSpeed.value[eid & ecs.indexMask] = Number.isNaN(value) ? applied : value
}
