import { checkOptions, invalid, isObject } from '../base/errors'
import { extensions } from '../base/extensions'
import type { TweenWorld } from '../base/tween-world'
import { Voices } from '../clips/voices'
import { listOf } from '../control/select'
import { highestIndex } from '../ecs/bitecs'
import { rootOf, withDescendants } from '../engine/families'
import { runtimeOf } from '../engine/runtime-of'
import { findSwaps } from '../engine/swaps'
import { Strays } from '../mixing/strays'
import type { Runtime } from '../runtime/runtime'
import { useFeature } from '../state/features'
import { Flag, State } from '../state/status'
import { saveBases } from './bases'
import { saveCalls, saveGroups } from './calls'
import { saveClocks } from './clocks'
import { type Codec, whole } from './codecs'
import { DueEntries } from './due-entries'
import { seal } from './envelope'
import { FORMAT, type Saved } from './format'
import { saveModels } from './models'
import { saveSpeeds } from './speeds'
import { Saving } from './streams'
import { Unnamed } from './thing-writer'
import { TweenWriter } from './write-tween'

/**
 * Options of `saveTweens`.
 *
 * @example
 * const justHero: SaveOptions = { names: { Position }, entities: [hero] }
 */
export interface SaveOptions {
  /** All that the tweens use and that is code or the game's own storage: components, functions, clip keys and the like. */
  names: object
  /** Only the tweens that these own. By default, all. */
  entities?: ArrayLike<number> | Iterable<number>
}

/** Throws unless a save or a load may run now, with these options. */
export function checkCall(runtime: Runtime, options: { names: object }, known: readonly string[]): void {
  if (runtime.busy)
    throw new Error(
      "A world's tweens cannot be saved or loaded inside a source, an accessor or an observer that they set off.",
    )
  checkOptions(options, known)
  if (!isObject(options.names))
    throw invalid('names', 'an object such as { Position, onArrive }', options.names)
}

/**
 * Writes a world's tweens as bytes, for a file or a network. It may be called in a callback. It changes nothing, except
 * that tweens follow an array to a swapped object now, and not as the next tick begins.
 * It throws if something that they use has no name.
 *
 * @example
 * const bytes = saveTweens(world, { names: { Position } })
 */
export function saveTweens(world: TweenWorld, options: SaveOptions): Uint8Array<ArrayBuffer> {
  const runtime = runtimeOf(world)
  checkCall(runtime, options, ['names', 'entities'])
  const entities = options.entities === undefined ? undefined : checkEntities(runtime, options.entities)
  // A load could not tell which step or offset had an object first.
  runtime.features.get(Voices)?.followSwaps()
  runtime.features.get(Strays)?.beforeSave()
  runtime.perform(findSwaps)
  const due = useFeature(runtime, DueEntries).of(entities)
  const slots = runtime.tweens.inOrderMade(entities ? slotsOf(runtime, entities, due) : allSlots(runtime))
  const saving = new Saving(runtime, options.names, slots, due)
  const { morphs, rigs } = saveModels(saving, entities)
  const tweens = new TweenWriter(saving)
  const nameOf = (slot: number): string => nameOfTween(runtime, slot)

  FORMAT.OPENING.write(saving, {
    entities: entities?.map((eid) => eid || undefined),
    highestEntity: highestIndex(world),
    speeds: saveSpeeds(runtime, entities),
  })
  writeAll(saving, FORMAT.MORPH, morphs, ({ eid }) => `The morph of entity ${eid}`)
  writeAll(saving, FORMAT.RIG, rigs, ({ root }) => `The rig of entity ${root}`)
  writeAll(saving, { write: (_, slot) => tweens.write(slot) }, slots, nameOf)
  writeAll(saving, FORMAT.BASE, saveBases(saving), ({ tween }) => nameOf(slots[tween]))
  writeAll(saving, FORMAT.CALL, saveCalls(saving), ({ tween }) => nameOf(slots[tween]))
  writeAll(saving, FORMAT.GROUP, saveGroups(saving, !entities), ({ members }) => {
    const place = members.find(({ tween }) => tween !== undefined)?.tween
    return place === undefined ? 'A group of playTweens' : nameOf(slots[place])
  })
  writeAll(saving, FORMAT.EXTENSION, saveExtensions(saving, entities), ({ name }) => `What ${name} knows`)
  FORMAT.CLOSING.write(saving, saveClocks(saving, !entities))
  return seal({ text: saving.things.text, numbers: saving.written })
}

function checkEntities({ entities, ecs }: Runtime, given: NonNullable<SaveOptions['entities']>): number[] {
  if (!isObject(given) || !('length' in given || Symbol.iterator in given))
    throw invalid('entities', "a list of entities, such as a query's result", given)
  const all = [...new Set(listOf(given))]
  for (const eid of all) entities.checkId('each of entities', eid)
  // One that was removed has no tweens, and its id may mean another in the world that loads.
  return all.filter((eid) => entities.isWatched(eid) || ecs.exists(eid))
}

function isSaved({ tweens }: Runtime, slot: number): boolean {
  // The alarm of a fade-out is made again by its tween.
  const isAlarm = tweens.is(slot, Flag.Child) && !tweens.is(slot, Flag.Targeted)
  const isSilent = !tweens.isLive(slot) && tweens.is(slot, Flag.Announced) && tweens.is(slot, Flag.Muted)
  return tweens.state(slot) !== State.Free && !isAlarm && !isSilent
}

function allSlots(runtime: Runtime): number[] {
  const slots: number[] = []
  for (let slot = 1; slot <= runtime.tweens.used; slot++) if (isSaved(runtime, slot)) slots.push(slot)
  return slots
}

function slotsOf(runtime: Runtime, owners: readonly number[], due: readonly number[]): number[] {
  const { tweens, entities, entityTweens, outbox, ecs } = runtime
  const slots: number[] = []
  for (const eid of owners.filter((each) => entities.isWatched(each)))
    for (const slot of entityTweens.owned(eid & ecs.indexMask)) withDescendants(runtime, slot, slots)
  const covered = new Set(owners)
  for (const entry of due) {
    const slot = outbox.slot[entry]
    if (outbox.call.get(entry) || !isSaved(runtime, slot)) continue
    const root = rootOf(runtime, slot)
    if (covered.has(tweens.owner(root)) && !entities.wasRemovedSince(tweens.owner(root), root))
      slots.push(slot)
  }
  return slots
}

function saveExtensions(
  { runtime, slots }: Saving,
  entities: readonly number[] | undefined,
): Saved<'EXTENSION'>[] {
  let handles: number[] | undefined
  return [...extensions.values()].flatMap((extension) => {
    if (!extension.save) return []
    handles ??= slots.map((slot) => runtime.tweens.handleOf(slot))
    const list = extension.save(runtime.world, handles, entities)
    return list ? { name: extension.name, list } : []
  })
}

function nameOfTween(runtime: Runtime, slot: number): string {
  const { tweens } = runtime
  const root = rootOf(runtime, slot)
  return `The tween ${tweens.handleOf(root)} of entity ${tweens.owner(root)}`
}

/** @param nameOf What an error calls the item. */
function writeAll<Item>(
  saving: Saving,
  codec: Pick<Codec<Item>, 'write'>,
  items: readonly Item[],
  nameOf: (item: Item) => string,
): void {
  whole.write(saving, items.length)
  for (const item of items) {
    try {
      codec.write(saving, item)
    } catch (error) {
      if (!(error instanceof Unnamed)) throw error
      throw new TypeError(`${nameOf(item)} cannot be saved, because names lacks ${error.message}.`)
    }
  }
}
