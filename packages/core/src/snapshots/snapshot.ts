import { invalid } from '../base/errors'
import { extensions } from '../base/extensions'
import { Keeper } from '../base/keeper'
import type { TweenWorld } from '../base/tween-world'
import { runtimeOf } from '../engine/runtime-of'
import type { Runtime } from '../runtime/runtime'
import { type Feature, useFeature } from '../state/features'
import { Origins } from '../state/origins'
import { keepWorld } from './keep-world'
import { type Kept, restore } from './restore'

declare const brand: unique symbol

/**
 * All that the plugin knew of one world at one moment.
 *
 * @example
 * const saved: TweenSnapshot = snapshotTweens(world)
 */
export interface TweenSnapshot {
  readonly [brand]: true
}

class Snapshot implements TweenSnapshot, Kept {
  declare readonly [brand]: true

  constructor(
    readonly runtime: Runtime,
    readonly keeper: Keeper,
    readonly features: ReadonlyMap<object, Feature>,
    readonly entityRows: number,
    /** Each puts an extension's part back. */
    readonly restorers: readonly ((() => void) | undefined)[],
  ) {}
}

function idleRuntime(world: TweenWorld): Runtime {
  const runtime = runtimeOf(world)
  if (runtime.busy || runtime.delivering)
    throw new Error("A world's tweens cannot be snapshot or restored inside its own callbacks or sources.")
  return runtime
}

function checkSnapshot(name: string, snapshot: unknown): asserts snapshot is Snapshot {
  if (!(snapshot instanceof Snapshot)) throw invalid(name, 'a result of snapshotTweens', snapshot)
}

/**
 * Captures a world's tweens, clocks, blends, morph weights and undelivered callbacks.
 *
 * @param reuse An earlier snapshot to overwrite and return, which spares allocating its memory again.
 * @example
 * history[frame % 8] = snapshotTweens(world, history[frame % 8])
 */
export function snapshotTweens(world: TweenWorld, reuse?: TweenSnapshot): TweenSnapshot {
  const runtime = idleRuntime(world)
  if (reuse !== undefined) checkSnapshot('reuse', reuse)

  useFeature(runtime, Origins)
  const restorers = Array.from(extensions.values(), (extension) => extension.snapshot?.(world))
  const keeper = new Keeper(reuse?.keeper)
  keepWorld(keeper, runtime)
  keeper.seal()
  const snapshot = new Snapshot(
    runtime,
    keeper,
    new Map(runtime.features),
    runtime.entityTweens.capacity,
    restorers,
  )
  return reuse ? Object.assign(reuse, snapshot) : snapshot
}

/**
 * Puts a world's tweens back as a snapshot has them, and discards the present ones without callbacks.
 * It writes no column and makes no entity: restore those first.
 *
 * @example
 * Position.x.set(saved.x)
 * restoreTweens(world, saved.tweens)
 */
export function restoreTweens(world: TweenWorld, snapshot: TweenSnapshot): void {
  const runtime = idleRuntime(world)
  checkSnapshot('snapshot', snapshot)
  if (snapshot.runtime !== runtime)
    throw new Error('The snapshot is of another world, or from before a reset of this one.')
  runtime.perform(() => restore(runtime, snapshot))
  for (const restorer of snapshot.restorers) restorer?.()
}
