import type { Runtime } from '../world/runtime'
import type { Keeper } from './keeper'

/** Which of the parts that a restore never takes away a world had when its snapshot was made. */
export type Installed = Pick<Runtime, 'membership' | 'summaries' | 'morphs' | 'waiters'>

/** @param entityRows How many entities the world had room for when its snapshot was made. */
export function restore(runtime: Runtime, keeper: Keeper, installed: Installed, entityRows: number): void {
  const { tweens, membership, morphs, waiters } = runtime
  const { highestGeneration } = tweens
  // Room is made before anything changes. An earlier restore may have left the world smaller than this snapshot.
  if (!installed.membership) membership?.reserve(entityRows)
  const members = membership?.members.slice()
  const morphed = morphs ? [...morphs.byIndex.items] : []
  releaseFields(runtime, keeper)
  if (!installed.membership) membership?.members.fill(0)
  if (!installed.morphs) for (const list of morphs ? [morphs.byIndex.items, morphs.all] : []) list.length = 0
  if (!installed.waiters && waiters) {
    waiters.groups.clear()
    waiters.owed.length = 0
  }
  if (waiters) waiters.across(() => keeper.restore())
  else keeper.restore()
  // Handles from the discarded future must stay harmless after a reset.
  tweens.highestGeneration = Math.max(tweens.highestGeneration, highestGeneration)
  // Otherwise they are worked out afresh when they are next asked for.
  runtime.summaries = installed.summaries
  runtime.catalogue = undefined

  noteMissingEntities(runtime)
  if (membership && !installed.membership) membership.catchUp()
  if (members) membership?.reconcile(members)
  morphs?.reconcile(morphed)
}

/** Empties what the present rows and blends are in, where the snapshot would not overwrite it. */
function releaseFields({ rows, mixer }: Runtime, keeper: Keeper): void {
  for (const sharing of mixer?.sharings ?? []) sharing.detach()
  for (const page of rows.pages) {
    if (!page) continue
    page.batch.lane.batches.clear()
    for (const { claims } of page.batch.lane.channels) {
      if (keeper.has(claims)) continue
      for (const index of page.indices.subarray(0, page.count)) if (index >= 0) claims.set(index, 0)
      claims.count = 0
    }
  }
}

/** An entity that the game has not brought back counts as removed now. */
function noteMissingEntities({ homes, ecs, watcher }: Runtime): void {
  for (let index = 1; index < homes.capacity; index++) {
    const eid = homes.id(index)
    if (eid !== 0 && !ecs.exists(eid)) watcher.noteRemoval(eid)
  }
}
