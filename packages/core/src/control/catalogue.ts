// Finds an owner's tweens by component without going through them all. Entity 0 may own thousands.

import { isObject } from '../base/errors'
import { ColumnField } from '../fields/column-field'
import { looker, objectsOf } from '../fields/holder'
import { MemberField } from '../fields/member-field'
import { PropertyField } from '../fields/property-field'
import type { Runtime } from '../runtime/runtime'
import { type Feature, useFeature } from '../state/features'
import { slotOf } from '../state/handles'

/** An owner with no more tweens than this has none of these. */
const FEW = 32

/** The handles of the tweens that move each part of a component. Some have ended. */
type Entries = WeakMap<object, number[]>

interface Shelf {
  readonly byPart: Entries
  /** The handles of those that go through arrays of objects. */
  readonly throughArrays: Set<number>
  /** The same by their objects. It lasts for a tick, as the game may swap any. */
  byItem: Entries | undefined
  /** The tweens made since, which are entered when it is next asked. */
  readonly unread: number[]
  /** After this many more it is mostly out of date, and is dropped. */
  room: number
}

export class Catalogue implements Feature {
  /** By entity index. */
  private readonly shelves = new Map<number, Shelf>()

  constructor(private readonly runtime: Runtime) {}

  afterRestore(): void {
    this.shelves.clear()
  }

  trim(): void {
    this.shelves.clear()
  }

  beforeTick(): void {
    this.shelves.forEach(forgetItems)
  }

  /** It is also for one that is loaded, or has another action. */
  tweenTaken(slot: number): void {
    const { tweens, ecs } = this.runtime
    const index = tweens.owner(slot) & ecs.indexMask
    const shelf = this.shelves.get(index)
    if (!shelf) return
    shelf.unread.push(tweens.handleOf(slot))
    if (--shelf.room < 0) this.shelves.delete(index)
  }

  /** The slots of an owner's tweens that may move one of `parts`. Undefined if it has no shelf. */
  find(index: number, parts: ReadonlySet<object>): number[] | undefined {
    const { tweens, channels } = this.runtime
    const shelf = this.shelves.get(index)
    if (!shelf) return undefined
    for (const handle of shelf.unread.splice(0)) this.enter(shelf, handle)
    const byItem = shelf.byItem ?? this.findItems(shelf)
    const found = new Set<number>()
    for (const part of parts) {
      for (const handle of byItem.get(part) ?? []) found.add(slotOf(tweens, handle))
      // An array may have replaced the one that was entered.
      const users = [...(channels.users.get(part)?.values() ?? [])].map((user) => user.deref()?.field)
      for (const key of [part, ...users]) {
        for (const handle of (key && shelf.byPart.get(key)) ?? []) found.add(slotOf(tweens, handle))
      }
    }
    found.delete(0)
    return [...found]
  }

  open(index: number, slots: readonly number[]): void {
    const unread = slots.map((slot) => this.runtime.tweens.handleOf(slot))
    this.shelves.set(index, {
      byPart: new WeakMap(),
      throughArrays: new Set(),
      byItem: undefined,
      unread,
      room: slots.length,
    })
  }

  private enter({ byPart, throughArrays, byItem }: Shelf, handle: number): void {
    const { runtime } = this
    const slot = slotOf(runtime.tweens, handle)
    for (const each of slot === 0 ? [] : runtime.tweens.actionOf(slot).fields) {
      const { field } = each.reach(runtime, slot, looker)
      const parts = [field, field.holder, each instanceof MemberField && each.root]
      if (field instanceof ColumnField || field instanceof PropertyField)
        field.path.reduce<unknown>((part, key) => parts.push(part) && isObject(part) && part[key], field.root)
      for (const part of parts) addEntry(byPart, part, handle)
      if (field instanceof PropertyField) throughArrays.add(handle)
    }
    if (byItem && throughArrays.has(handle)) this.enterItems(byItem, handle)
  }

  private findItems(shelf: Shelf): Entries {
    shelf.byItem = new WeakMap()
    for (const handle of shelf.throughArrays) this.enterItems(shelf.byItem, handle)
    return shelf.byItem
  }

  private enterItems(byItem: Entries, handle: number): void {
    const { runtime } = this
    const slot = slotOf(runtime.tweens, handle)
    for (const each of slot === 0 ? [] : runtime.tweens.actionOf(slot).fields) {
      const { field } = each.reach(runtime, slot, looker)
      if (field instanceof PropertyField)
        for (const object of objectsOf(field, looker.eid)) addEntry(byItem, object, handle)
    }
  }
}

function addEntry(entries: Entries, part: unknown, handle: number): void {
  if (isObject(part) && !entries.get(part)?.push(handle)) entries.set(part, [handle])
}

function forgetItems(shelf: Shelf): void {
  shelf.byItem = undefined
}

/** The slots of an owner's tweens, or of enough of them to include all that move one of `parts`. */
export function candidates(runtime: Runtime, index: number, parts: ReadonlySet<object>): number[] {
  const found = runtime.features.get(Catalogue)?.find(index, parts)
  if (found) return found
  const slots = runtime.entityTweens.owned(index)
  if (slots.length > FEW) useFeature(runtime, Catalogue).open(index, slots)
  return slots
}
