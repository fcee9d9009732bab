import { Access } from './access'
import type { Field, FieldContext } from './field'

/** An additive step's fields lead this to the real ones under them. `holderOf` leaves it at their entity. */
export const looker = /* @__PURE__ */ new Access()

/** The part of a component that a field of a tween moves in the end, through any role, rig or offset. */
export function holderOf(context: FieldContext, slot: number, field: Field): unknown {
  return field.reach(context, slot, looker).field.holder
}

/** What an array of objects has for `looker`'s entity. Any other part of a component has nothing. */
export function itemIn(holder: unknown): unknown {
  return Array.isArray(holder) ? holder[looker.eid] : undefined
}
