import type { Runtime } from '../world/runtime'
import { Access } from './channel'
import type { Field } from './field'

/** An additive step's fields lead this to the real ones under them. `holderOf` leaves it at their entity. */
export const looker = /* @__PURE__ */ new Access()

/** The part of a component that a field of a tween moves in the end, through any role, rig or offset. */
export function holderOf(runtime: Runtime, slot: number, field: Field): unknown {
  return field.reach(runtime, slot, looker).field.holder
}
