// The ways to say which tweens a call is for.

import { invalid, isObject } from '../base/errors'
import { isColumn } from '../fields/column'
import { holderOf } from '../fields/holder'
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
  const chosen = slots.filter((slot) => {
    if (tweens.is(slot, Flag.Cancelling)) return false
    return (
      !parts ||
      tweens.actionOf(slot).fields.some((field) => parts.has(holderOf(runtime, slot, field) as object))
    )
  })
  return tweens.inOrderMade(chosen)
}

function partsOf(part: unknown, parts: Set<object>): Set<object> {
  if (!isObject(part) || parts.has(part)) return parts
  parts.add(part)
  if (!isColumn(part)) for (const member of Object.values(part)) partsOf(member, parts)
  return parts
}

/** True if there were any. */
export function performOnEach(runtime: Runtime, slots: readonly number[], operation: Operation): boolean {
  for (const slot of slots) runtime.perform(operation, slot)
  return slots.length > 0
}
