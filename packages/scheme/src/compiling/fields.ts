import { $internal, getId, type InternalWorld } from 'bitecs'
import { type Accessor, type Action, parallel, type TweenWorld } from 'bitecs-tween'
import { isObject } from '../problems/wording'

/**
 * A component, and the keys that lead to one of its fields.
 *
 * @example
 * const Transform = { scale: { x: new Float32Array(1000) } }
 * const fields: Record<string, FieldBinding> = { x: [Position, 'x'], scaleX: [Transform, 'scale', 'x'] }
 */
export type FieldBinding = readonly [component: object, ...keys: (string | number)[]]

/** Stands for values of any shape: the components are the game's, so the core checks them as it runs. */
type Shaped = never

/** Calls `make` for each component with its fields' values, nested as it is, and plays the results together. */
export function onFields(
  fields: readonly FieldBinding[],
  values: readonly unknown[],
  make: (component: object, values: Shaped) => Action,
): Action {
  const byComponent = new Map<object, unknown>()
  for (const [i, [component, ...keys]] of fields.entries())
    byComponent.set(component, nest(byComponent.get(component), keys, values[i]))
  return parallel(...[...byComponent].map(([component, nested]) => make(component, nested as Shaped)))
}

function nest(into: unknown, [key, ...rest]: readonly (string | number)[], value: unknown): unknown {
  if (key === undefined) return value
  const members: Record<string, unknown> = isObject(into) ? into : Object.create(null)
  members[key] = nest(members[key], rest, value)
  return members
}

/** The part of a component that has all these fields as its members. Throws if there is none. */
export function holderOf(fields: readonly FieldBinding[]): FieldBinding {
  const [[component, ...keys] = [{}]] = fields
  const holder: FieldBinding = [component, ...keys.slice(0, -1)]
  const isMember = (field: FieldBinding): boolean =>
    field.length === holder.length + 1 && holder.every((each, i) => field[i] === each)
  if (fields.every(isMember)) return holder
  throw new TypeError('These fields must be bound to members of one component, as x and y of a position are.')
}

/** A field's present value, wherever the core would find it. */
export function readField([component, ...keys]: FieldBinding, world: TweenWorld, eid: number): number {
  const member = (holder: unknown, key: string | number): unknown =>
    (holder as Record<string, unknown>)?.[key]
  let part: unknown = component
  let isIndexed = false
  for (const key of keys) {
    const holdsObjects: boolean = !isIndexed && Array.isArray(part) && typeof key === 'string'
    part = member(holdsObjects ? member(part, eid) : part, key)
    isIndexed ||= holdsObjects
  }
  if (isIndexed) return Number(part ?? 0)
  if (typeof member(part, 'get') === 'function') return (part as Accessor).get(world, eid)
  // A typed array that has no room for the id's version goes without it.
  const isShort = !Array.isArray(part) && eid >>> 0 >= (part as Float32Array).length
  return Number(
    member(part, isShort ? getId((world as InternalWorld)[$internal].entityIndex, eid) : eid) ?? 0,
  )
}
