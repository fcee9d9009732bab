import type { Source } from 'bitecs-tween'
import type { FieldBinding } from '../compiling/fields'
import type { Step } from '../compiling/step'
import { mapList } from '../map-list'
import { show } from '../problems/wording'
import { type NumberKind, splitList } from '../reading/numbers'

/** The items of an attribute that must be there. */
function readList(step: Step, name: string): string[] {
  const text = step.text(name)
  const items = splitList(text)
  if (text !== '' && items.length === 0)
    step.attributes.fail(`${name} is ${show(text)}, which lists nothing.`, name)
  if (step.unit.affords(step.attributes.place, items.length)) return items
  // That is a problem already, and ends the strategy before it adds others.
  throw new RangeError('The list is too long.')
}

export function readNumberList(step: Step, name: string, kind: NumberKind): number[] {
  return mapList(readList(step, name), (text) => step.attributes.toNumber(name, text, kind))
}

export function readFields(step: Step): FieldBinding[] {
  const names = readList(step, 'field')
  const fields = mapList(names, (name) => step.field(name, 'field'))
  // Names in different letter case may be one field.
  if (names.length > 1 && Math.min(new Set(names).size, new Set(fields).size) < names.length)
    step.attributes.fail(`field names one twice: ${show(step.text('field'))}.`, 'field')
  return fields
}

/** A value for each of `count` fields. One value serves them all. */
export function readPerField(step: Step, name: string, count: number): Source[] {
  const values = mapList(readList(step, name), (text) => step.toValue(name, text))
  if (values.length === 1) return new Array<Source>(count).fill(values[0])
  if (values.length !== count && values.length > 0 && count > 0)
    step.attributes.fail(
      `${name} has ${values.length} values for ${count} fields. Give one, or one for each.`,
      name,
    )
  return values
}
