import { $internal, getId, type InternalWorld } from 'bitecs'
import type { Accessor } from 'bitecs-tween'

/** A component with these fields: each an array indexed by entity or an accessor, or an array of objects. */
export type Component<Key extends string> =
  | { readonly [key in Key]: ArrayLike<number | undefined> | Accessor }
  | readonly ({ [key in Key]: number } | undefined)[]

const FIELDS = {
  Position: ['x', 'y', 'z'],
  Rotation: ['x', 'y', 'z', 'w'],
  Scale: ['x', 'y', 'z'],
  Parent: ['eid'],
}

export type ComponentName = keyof typeof FIELDS

type Members = Record<string, unknown>

const isObject = (value: unknown): value is Members => typeof value === 'object' && value !== null
const isAccessor = (value: unknown): value is Accessor =>
  isObject(value) && typeof value.get === 'function' && typeof value.set === 'function'

/** Throws unless each component has its fields. Returns the names of those that are given. */
export function checkComponents(components: unknown): ComponentName[] {
  if (!isObject(components))
    throw new TypeError(`components must be { Position, Rotation, Scale }, but is ${components}.`)
  const known = Object.keys(FIELDS) as ComponentName[]
  const names = known.filter((name) => name !== 'Parent' || components.Parent !== undefined)
  for (const name of names) {
    const component = components[name]
    const wanted = `${name} must be a component with the fields ${FIELDS[name].join(', ')}`
    if (!isObject(component)) throw new TypeError(`${wanted}, but is ${component}.`)
    if (Array.isArray(component)) continue
    for (const key of FIELDS[name]) {
      const field = component[key]
      if (Array.isArray(field) || ArrayBuffer.isView(field) || isAccessor(field)) continue
      throw new TypeError(`${wanted}, but its ${key} is not an array indexed by entity.`)
    }
  }
  return names
}

/** Sets an entity's fields of a checked component as a tween would, and makes its object if it needs one. */
export function setFields(
  world: object,
  eid: number,
  name: ComponentName,
  component: object,
  values: readonly number[],
): void {
  const index = getId((world as InternalWorld)[$internal].entityIndex, eid)
  for (const [i, key] of FIELDS[name].entries()) {
    const field = (component as Members)[key]
    if (Array.isArray(component)) {
      component[eid] ??= {}
      component[eid][key] = values[i]
    } else if (Array.isArray(field)) field[eid] = values[i]
    else if (isAccessor(field)) field.set(world, eid, values[i])
    else {
      const column = field as Float32Array
      // A typed array that has no room for the id's version goes without it.
      setInColumn(`${name}.${key}`, column, eid >>> 0 < column.length ? eid : index, values[i])
    }
  }
}

function setInColumn(label: string, column: Float32Array, index: number, value: number): void {
  if (index >= column.length) {
    throw new RangeError(
      `Entity ${index} is past the end of ${label}, which has length ${column.length}. Make it longer.`,
    )
  }
  const type: string = column[Symbol.toStringTag]
  if (type.startsWith('Float')) column[index] = value
  else {
    const isSigned = type.startsWith('Int')
    const span = 2 ** (column.BYTES_PER_ELEMENT * 8 - (isSigned ? 1 : 0))
    column[index] = Math.min(Math.max(Math.round(value), isSigned ? -span : 0), span - 1)
  }
}
