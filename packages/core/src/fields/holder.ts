import { Access } from './access'
import { follow } from './column'
import type { Field, FieldContext } from './field'
import type { PropertyField } from './property-field'

/** An additive step's fields lead this to the real ones under them. `holderOf` leaves it at their entity. */
export const looker = /* @__PURE__ */ new Access()

/** The part of a component that a field of a tween moves in the end, through any role, rig or offset. */
export function holderOf(context: FieldContext, slot: number, field: Field): unknown {
  return field.reach(context, slot, looker).field.holder
}

/** An entity's item in an array of objects, and each object from there to the field's number. */
export function objectsOf({ holder, inner }: PropertyField, eid: number): unknown[] {
  const item = (holder as unknown[] | undefined)?.[eid]
  try {
    return inner.map((_, depth) => follow(item, inner.slice(0, depth)))
  } catch {
    // The game's getter throws, which the tween reports if it goes on.
    return [item]
  }
}
