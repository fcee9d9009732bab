import { invalid, isSeconds, SECONDS } from '../base/errors'
import type { TweenWorld } from '../base/tween-world'
import { noteHolder } from '../engine/hold'
import { runtimeOf } from '../engine/runtime-of'
import type { Runtime } from '../runtime/runtime'
import { Flag, Outcome } from '../state/status'
import type { Arrival, LoadedTween } from './arrival'
import { loadBase } from './bases'
import { loadCall, loadGroup, post } from './calls'
import { checkClocks, loadClocks } from './clocks'
import { list } from './codecs'
import { coverOf } from './cover'
import { dropTweens } from './drop'
import { unseal } from './envelope'
import { damaged } from './faults'
import { FORMAT, type Saved } from './format'
import { equipTween, fileTween, startTween } from './install'
import { LoadedModels } from './models'
import { freeBlocks, readTweens } from './read-tweens'
import { checkCall } from './save'
import { applySpeeds, findLifted, setSpeed } from './speeds'
import { Loading } from './streams'
import { extensionNamed } from './thing-reader'

/**
 * Options of `loadTweens`.
 *
 * @example
 * const fromServer: LoadOptions = { names: { Position }, entityMap: new Map([[7, hero]]), advance: 0.04 }
 */
export interface LoadOptions {
  /** What the save's names mean in this game. */
  names: object
  /** From the save's entities to this world's, as bitECS's deserializers give it. Left out, the ids are the same. */
  entityMap?: ReadonlyMap<number, number>
  /** Seconds of `dt` to move the tweens on by, for the time that the bytes took. The next tick shows it. */
  advance?: number
}

/** A save that has been read and found sound. */
interface Checked {
  readonly opening: Saved<'OPENING'>
  readonly models: LoadedModels
  readonly tweens: readonly LoadedTween[]
  readonly bases: readonly Saved<'BASE'>[]
  readonly calls: readonly Saved<'CALL'>[]
  readonly groups: readonly Saved<'GROUP'>[]
  readonly extensions: readonly (() => void)[]
  readonly closing: Saved<'CLOSING'>
}

/**
 * Replaces the tweens of the entities that a save covers, without callbacks. Load the entities and their columns first.
 * Returns a map from the save's handles to the new ones. If it throws, the world is unchanged.
 *
 * @example
 * const handles = loadTweens(world, saveTweens(world, { names: { Position } }), { names: { Position } })
 */
export function loadTweens(
  world: TweenWorld,
  bytes: Uint8Array | ArrayBuffer,
  options: LoadOptions,
): Map<number, number> {
  const runtime = runtimeOf(world)
  checkCall(runtime, options, ['names', 'entityMap', 'advance'])
  const { names, entityMap, advance = 0 } = options
  if (entityMap !== undefined && typeof entityMap?.get !== 'function')
    throw invalid('entityMap', "a Map from the save's entities to this world's", entityMap)
  if (!isSeconds(advance) || advance > 1e200) throw invalid('advance', SECONDS, advance)
  const loading = new Loading(runtime, unseal(bytes), names, entityMap)
  const tweens: LoadedTween[] = []
  try {
    // Checking runs some of the game's code, such as its finders. What that does to tweens waits.
    runtime.perform(() => install(loading, check(loading, tweens), advance))
  } finally {
    freeBlocks(runtime, tweens)
  }
  return loading.handles
}

function check(loading: Loading, tweens: LoadedTween[]): Checked {
  const opening = FORMAT.OPENING.read(loading)
  const models = new LoadedModels(loading)
  models.suppose(() => readTweens(loading, tweens))
  const bases = list(FORMAT.BASE).read(loading)
  const calls = list(FORMAT.CALL).read(loading)
  const groups = list(FORMAT.GROUP).read(loading)
  const lists = list(FORMAT.EXTENSION).read(loading)
  const closing = FORMAT.CLOSING.read(loading)
  if (!loading.isAtEnd) throw damaged('numbers follow its end')
  if (new Set(lists.map(({ name }) => name)).size < lists.length) throw damaged('it has an extension twice')
  checkClocks(loading, closing)
  const extensions = lists.flatMap(
    ({ name, list: items }) =>
      extensionNamed(name).load?.(loading.runtime.world, items, loading.renaming) ?? [],
  )
  return { opening, models, tweens, bases, calls, groups, extensions, closing }
}

function install(loading: Loading, save: Checked, advance: number): void {
  const { runtime, handles } = loading
  const { opening, models, tweens, closing } = save
  const { stale } = runtime
  const cover = coverOf(loading, opening, tweens)
  // While it is set, a tween that ends writes its fields.
  runtime.stale = false
  dropTweens(runtime, cover, tweens)
  const { takesOver, ...times } = loadClocks(runtime, closing, !cover.owners, advance)
  const arrival: Arrival = { runtime, tweens, phases: loading.phases, ...times, places: new Map(), last: [] }
  const lifted = findLifted(runtime, opening.speeds, cover)
  applySpeeds(runtime, opening.speeds, tweens)
  models.putInPlace()

  for (const tween of tweens) fileTween(arrival, tween)
  for (const call of save.calls) loadCall(arrival, call, advance)
  for (const tween of tweens) {
    const { slot, state, more, isChild } = tween
    if (slot !== 0 && state >= Outcome.Completed) post(runtime, slot, undefined, tween.start + advance)
    else if (slot !== 0 && more) equipTween(arrival, tween, more)
    if (!isChild) handles.set(tween.handle, runtime.tweens.handleOf(slot))
  }
  for (const tween of tweens)
    if (!tween.isChild && tween.state < Outcome.Completed) startTween(arrival, tween)
  for (const finish of arrival.last) finish()
  for (const { slot, more } of tweens)
    if (more?.pace?.standing === 'holding') report(runtime, () => noteHolder(runtime, slot))
  for (const base of save.bases) report(runtime, () => loadBase(arrival, base))
  for (const group of save.groups) loadGroup(arrival, group)
  runtime.stale = stale || (takesOver && closing.isMidTick)

  // Last, because the game's observers may run.
  for (const add of models.additions()) report(runtime, add)
  for (const speed of [...opening.speeds, ...lifted]) report(runtime, () => setSpeed(runtime, speed))
  for (const { slot, isChild } of tweens)
    if (!isChild && runtime.tweens.isLive(slot) && !runtime.tweens.is(slot, Flag.Resting))
      runtime.hooks.tweenAdded(slot)
  for (const apply of save.extensions) report(runtime, apply)
}

/** What goes wrong once the world has changed is reported by the next completion system. */
function report({ errors }: Runtime, work: () => void): void {
  try {
    work()
  } catch (error) {
    errors.push(error)
  }
}
