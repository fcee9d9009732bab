// The ways to say which tweens a call is for.

import { invalid, isObject } from '../base/errors'
import { isColumn } from '../fields/column'
import type { Field } from '../fields/field'
import { looker, objectsOf } from '../fields/holder'
import { MemberField } from '../fields/member-field'
import { PropertyField } from '../fields/property-field'
import type { Operation, Runtime } from '../runtime/runtime'
import { slotOf } from '../state/handles'
import { Flag } from '../state/status'
import { candidates } from './catalogue'

/**
 * A tween's handle, or several, such as those that `playTweens` returns.
 *
 * @example
 * const reverse = (tweens: Handles) => setTweenSpeed(world, tweens, -1)
 */
export type Handles = number | ArrayLike<number> | Iterable<number>

export function listOf(handles: Handles): number[] {
  return isObject(handles) && ('length' in handles || Symbol.iterator in handles)
    ? Array.from(handles as Iterable<number>)
    : [handles as number]
}

/** The slots of those that have not ended. Throws if any is no handle. */
export function slotsOf({ tweens }: Runtime, handles: Handles): number[] {
  return listOf(handles)
    .map((handle) => slotOf(tweens, handle))
    .filter((slot) => slot !== 0)
}

/** The slots that an entity owns, in the order they were made. With a component, those that move a field of it. */
export function ownedBy(runtime: Runtime, eid: number, component: object | undefined): number[] {
  const { tweens, entities, entityTweens, ecs } = runtime
  entities.checkId('eid', eid)
  if (component !== undefined && !isObject(component))
    throw invalid('component', 'an object or an array', component)
  if (!entities.isWatched(eid)) return []
  const parts = component && partsOf(component, new Set())
  const slots = parts
    ? candidates(runtime, eid & ecs.indexMask, parts)
    : entityTweens.owned(eid & ecs.indexMask)
  const moves = (slot: number, field: Field): boolean => {
    const reached = field.reach(runtime, slot, looker).field
    return (
      parts?.has(reached.holder as object) === true ||
      (reached instanceof PropertyField && objectsOf(reached, looker.eid).includes(component)) ||
      (field instanceof MemberField && field.root === component)
    )
  }
  const chosen = slots.filter(
    (slot) =>
      !tweens.is(slot, Flag.Cancelling) &&
      (!parts || tweens.actionOf(slot).fields.some((field) => moves(slot, field))),
  )
  return tweens.inOrderMade(chosen)
}

/** All that is in a component. An object of a class that has numbers, such as a sprite, is looked into only at the top. */
function partsOf(part: unknown, parts: Set<object>): Set<object> {
  if (!isObject(part) || parts.has(part)) return parts
  parts.add(part)
  const members = isColumn(part) ? [] : Object.entries(part)
  const hasNumbers = members.some(([, member]) => typeof member === 'number')
  if (hasNumbers && parts.size > 1 && part.constructor !== Object) return parts
  for (const [key, member] of members) if (!(hasNumbers && /^_?parent/.test(key))) partsOf(member, parts)
  return parts
}

/** True if there were any. */
export function performOnEach(runtime: Runtime, slots: readonly number[], operation: Operation): boolean {
  for (const slot of slots) runtime.perform(operation, slot)
  return slots.length > 0
}
