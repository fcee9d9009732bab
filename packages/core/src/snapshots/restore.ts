import type { Keeper } from '../base/keeper'
import { noteHolder } from '../engine/hold'
import { noteRemoval } from '../engine/removals'
import type { Runtime } from '../runtime/runtime'
import { connect, type Feature } from '../state/features'
import { Flag } from '../state/status'

/** What a snapshot holds. */
export interface Kept {
  readonly keeper: Keeper
  readonly features: ReadonlyMap<object, Feature>
  /** How many entities the world had room for. */
  readonly entityRows: number
}

export function restore(runtime: Runtime, kept: Kept): void {
  const { tweens, features } = runtime
  const { highestGeneration } = tweens
  // Room is made before anything changes. An earlier restore may have left the world smaller than this snapshot.
  runtime.hooks.reserveEntities(kept.entityRows)
  for (const feature of [...features.values()]) feature.beforeRestore?.()
  releaseFields(runtime, kept.keeper)
  kept.keeper.restore()
  // Handles from the discarded future must stay harmless after a reset.
  tweens.highestGeneration = Math.max(tweens.highestGeneration, highestGeneration)
  keepOnly(runtime, kept.features)

  noteMissingEntities(runtime)
  if (runtime.holders) findHolders(runtime)
  const earlier = [...kept.features.values()]
  for (const feature of [...features.values()]) feature.afterRestore?.(earlier)
}

/** Empties what the present rows and blends are in, where the snapshot would not overwrite it. */
function releaseFields({ rows, channels }: Runtime, keeper: Keeper): void {
  for (const sharing of channels.sharings) sharing.detach()
  for (const page of rows.pages) {
    if (!page) continue
    page.batch.lane.batches.clear()
    page.batch.lane.pages.length = 0
    for (const { claims } of page.batch.lane.channels) {
      if (keeper.has(claims)) continue
      for (const index of page.indices.subarray(0, page.count)) if (index >= 0) claims.set(index, 0)
      claims.count = 0
    }
    for (const [row, own] of page.channels.entries()) {
      for (const { claims } of own.filter((channel) => !keeper.has(channel.claims))) {
        claims.set(page.indices[row], 0)
        claims.count = 0
      }
    }
  }
}

/** An entity that the game has not brought back counts as removed now. */
function noteMissingEntities(runtime: Runtime): void {
  const { entityTweens, ecs } = runtime
  for (let index = 1; index < entityTweens.capacity; index++) {
    const eid = entityTweens.id(index)
    if (eid !== 0 && !ecs.exists(eid)) noteRemoval(runtime, eid)
  }
}

function findHolders(runtime: Runtime): void {
  const { tweens } = runtime
  runtime.holders = new WeakMap()
  for (let slot = 1; slot <= tweens.used; slot++) {
    try {
      if (tweens.is(slot, Flag.Held)) noteHolder(runtime, slot)
    } catch {
      // The game's getter throws, which the tween reports when it starts.
    }
  }
}

/** Goes back to the features of an earlier time. Those that outlast a restore stay too. */
function keepOnly(runtime: Runtime, earlier: ReadonlyMap<object, Feature>): void {
  const { features: all } = runtime
  const lasting = [...all].filter(([kind, feature]) => feature.outlastsRestore && !earlier.has(kind))
  const wanted = [...earlier, ...lasting]
  if (wanted.length === all.size && wanted.every(([kind, feature]) => all.get(kind) === feature)) return
  all.clear()
  for (const [kind, feature] of wanted) all.set(kind, feature)
  connect(runtime)
}
