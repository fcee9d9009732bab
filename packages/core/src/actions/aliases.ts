// An action may have two names for one number, as when two of its roles are given one entity.

import type { Keeper } from '../base/keeper'
import { Access } from '../fields/access'
import { ByNumber } from '../fields/by-number'
import type { Field } from '../fields/field'
import type { Playhead, Scope } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import type { Feature } from '../state/features'

/** By the place of a field in its action: all the names of its number, if that has more than one. */
type Names = ReadonlyMap<number, readonly Field[]>

const NONE: Names = /* @__PURE__ */ new Map()

class Aliases implements Feature {
  /** Found when a tween is first asked. */
  readonly bySlot = new Map<number, Names>()

  constructor(private readonly runtime: Runtime) {}

  of(slot: number): Names {
    if (!this.bySlot.has(slot)) this.bySlot.set(slot, this.find(slot))
    return this.bySlot.get(slot) as Names
  }

  tweenEnded(slot: number): void {
    if (this.bySlot.size > 0) this.bySlot.delete(slot)
  }

  keep(keeper: Keeper): void {
    keeper.keep(this)
  }

  private find(slot: number): Names {
    const { runtime } = this
    const access = new Access()
    const byNumber = new ByNumber<Field[]>()
    const all = runtime.tweens.actionOf(slot).fields.map((field) => {
      const channel = field.reach(runtime, slot, access)
      const names = byNumber.get(channel, access) ?? []
      byNumber.set(channel, access, names)
      names.push(field)
      return names
    })
    const several = [...all.entries()].filter(([, names]) => names.length > 1)
    return several.length > 0 ? new Map(several) : NONE
  }
}

function namesOf({ runtime, slot }: Playhead): Names {
  return runtime.tweens.actionOf(slot).mayAlias ? runtime.features.use(Aliases).of(slot) : NONE
}

export function hasAliases(head: Playhead): boolean {
  return namesOf(head) !== NONE
}

/** All the names that a field has in a scope of the playhead's tween. Undefined if it has one in the whole tween. */
export function aliasesOf(
  head: Playhead,
  scope: Scope | undefined,
  field: Field,
): readonly Field[] | undefined {
  if (!hasAliases(head)) return undefined
  const names = namesOf(head).get(
    head.runtime.tweens.actionOf(head.slot).placeOf(scope?.wrap(field) ?? field),
  )
  return names && scope ? innerNames(scope, names) : names
}

/** Those of some names that a role has, as its action knows them. */
export function innerNames(scope: Scope, names: readonly Field[]): Field[] {
  return names.filter((name) => scope.placeOf(name) >= 0).map((name) => scope.inner(name))
}
