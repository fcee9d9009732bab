// A transform is ten numbers: a position, a quaternion and a scale.
import { fieldAt } from '../actions/field-at'
import type { Field } from '../fields/field'

export enum Transform {
  Position = 0,
  Rotation = 3,
  Scale = 7,
  Length = 10,
}

export const IDENTITY: readonly number[] = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1]

/** What a rig calls the component of each, and its key there. */
export const LANES: readonly (readonly [component: string, key: string])[] = [
  ['Position', 'x'],
  ['Position', 'y'],
  ['Position', 'z'],
  ['Rotation', 'x'],
  ['Rotation', 'y'],
  ['Rotation', 'z'],
  ['Rotation', 'w'],
  ['Scale', 'x'],
  ['Scale', 'y'],
  ['Scale', 'z'],
]

export type Components = Readonly<Record<string, object>>

const known = /* @__PURE__ */ new WeakMap<Components, readonly (Field | undefined)[]>()

/** The fields of a rig's components that hold an entity's transform. Undefined for those that they lack. */
export function transformFields(components: Components): readonly (Field | undefined)[] {
  let fields = known.get(components)
  if (!fields) {
    fields = findFields(components)
    known.set(components, fields)
  }
  return fields
}

function findFields(components: Components): (Field | undefined)[] {
  return LANES.map(([name, key]) => {
    const component = components[name]
    const specimen = Array.isArray(component) ? (component.find(Boolean) ?? { [key]: 0 }) : component
    return specimen && key in specimen ? fieldAt(component, key) : undefined
  })
}
