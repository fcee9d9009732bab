import { RoleField } from '../actions/role'
import { isObject } from '../base/errors'
import { UntakenField } from '../clips/untaken-field'
import { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import { isColumn } from '../fields/column'
import type { Field } from '../fields/field'
import { Nowhere } from '../fields/nowhere'
import { OffsetField } from '../mixing/offset-field'
import type { Runtime } from '../runtime/runtime'

/**
 * A field that a described tween moves.
 *
 * @example
 * const label = ({ name, current }: FieldDescription) => `${name} = ${current}`
 */
export interface FieldDescription {
  /** Such as `Position.x`, or `x` if its component has not been given a name. */
  name: string
  /** The entity that has it. */
  eid: number
  /** What it holds now, or for an additive step that step's offset. NaN if it cannot be read. */
  current: number
  /** The tween adds to the field, and does not own it. */
  additive: boolean
}

/** For each column, accessor and nested object, the name of its component. */
export type ComponentNames = Map<unknown, string>

export function nameParts(part: unknown, name: string, names: ComponentNames): void {
  if (!isObject(part) || names.has(part)) return
  names.set(part, name)
  if (isColumn(part) || Array.isArray(part)) return
  for (const member of Object.values(part)) nameParts(member, name, names)
}

/** A field's own name is worded for error messages. */
function nameOf(field: Field, component: string | undefined): string {
  const path = field.name.replace(/^the (component|morph weight )|the (?=node )|'/g, '')
  // A clip that has its component by name has that in its fields' names already.
  if (typeof field.holder === 'string') return path
  return [component, path].filter(Boolean).join('.') || 'value'
}

function readSafely(channel: Channel, access: Access): number {
  if (channel instanceof Nowhere) return channel.field instanceof OffsetField ? 0 : Number.NaN
  try {
    channel.read(access)
    return access.value
  } catch {
    // The tween reports the fault itself when it meets it.
    return Number.NaN
  }
}

export function describeFields(runtime: Runtime, slot: number, names: ComponentNames): FieldDescription[] {
  const access = new Access()
  return runtime.tweens.actionOf(slot).fields.map((field): FieldDescription => {
    const inner = field instanceof RoleField ? field.inner : field
    let channel = field.reach(runtime, slot, access)
    if (inner instanceof UntakenField) channel = inner.under.channel(runtime, access)
    return {
      name: nameOf(field, names.get(channel.field.holder) ?? names.get(field.holder)),
      eid: access.eid,
      current: readSafely(channel, access),
      additive: inner instanceof OffsetField || inner instanceof UntakenField,
    }
  })
}
