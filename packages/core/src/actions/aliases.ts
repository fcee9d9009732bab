// An action may have two names for one number, as when two of its roles are given one entity.

import type { Keeper } from '../base/keeper'
import { Access } from '../fields/access'
import { ByNumber } from '../fields/by-number'
import { isSameNumber } from '../fields/channel'
import type { Field } from '../fields/field'
import type { Composite } from '../nodes/composite'
import type { ActionNode } from '../runtime/action-node'
import type { Playhead, Scope } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import { type Feature, useFeature } from '../state/features'

/** Each list has the names of one number, as a tween first found them. */
interface Names {
  readonly all: readonly (readonly Field[])[]
  /** By the place of a field in its action. */
  readonly byPlace: ReadonlyMap<number, readonly Field[]>
}

const asked = /* @__PURE__ */ new Access()
const other = /* @__PURE__ */ new Access()

class Aliases implements Feature {
  /** Found when a tween is first asked. */
  readonly bySlot = new Map<number, Names | undefined>()

  constructor(private readonly runtime: Runtime) {}

  of(slot: number): Names | undefined {
    if (!this.bySlot.has(slot)) this.bySlot.set(slot, this.find(slot))
    return this.bySlot.get(slot)
  }

  tweenEnded(slot: number): void {
    if (this.bySlot.size > 0) this.bySlot.delete(slot)
  }

  keep(keeper: Keeper): void {
    keeper.keep(this)
  }

  private find(slot: number): Names | undefined {
    const { runtime } = this
    const { fields, nestsRole } = runtime.tweens.actionOf(slot) as Composite
    const byNumber = new ByNumber<Field[]>()
    const lists = fields.map((field) => {
      const channel = field.reach(runtime, slot, asked)
      const names = byNumber.get(channel, asked) ?? []
      byNumber.set(channel, asked, names)
      names.push(field)
      return names
    })
    const byPlace = new Map([...lists.entries()].filter(([, names]) => names.length > 1 || nestsRole))
    return byPlace.size > 0 ? { all: [...new Set(byPlace.values())], byPlace } : undefined
  }
}

function namesOf({ runtime, slot }: Playhead): Names | undefined {
  return runtime.tweens.actionOf(slot).mayAlias ? useFeature(runtime, Aliases).of(slot) : undefined
}

/** Whether two nodes of the playhead's scope each have a name for one number. */
export function shareNumber(head: Playhead, nodes: readonly ActionNode[]): boolean {
  const all = namesOf(head)?.all
  return all !== undefined && areInAll(all, head.scope, nodes)
}

function areInAll(all: Names['all'], scope: Scope | undefined, nodes: readonly ActionNode[]): boolean {
  return all.some((names) => {
    const own = scope?.innerNames(names) ?? names
    return nodes.every((node) => own.some((name) => node.placeOf(name) >= 0))
  })
}

/** All the names that a field has in a scope of the playhead's tween. Undefined if it has one in the whole tween. */
export function aliasesOf(
  head: Playhead,
  scope: Scope | undefined,
  field: Field,
): readonly Field[] | undefined {
  const byPlace = namesOf(head)?.byPlace
  if (!byPlace) return undefined
  const outer = scope?.wrap(field) ?? field
  const found = byPlace.get(head.runtime.tweens.actionOf(head.slot).placeOf(outer))
  const names = found && stillNaming(head, outer, found)
  return names && scope ? scope.innerNames(names) : names
}

/** The game may have swapped an array's object since. */
function stillNaming({ runtime, slot }: Playhead, field: Field, names: readonly Field[]): Field[] {
  const channel = field.reach(runtime, slot, asked)
  return names.filter((name) => isSameNumber(channel, asked, name.reach(runtime, slot, other), other))
}
