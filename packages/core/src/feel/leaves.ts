import type { Member } from '../actions/values'
import { isObject } from '../base/errors'

/** Values shaped as a component is, with a `Leaf` for any part of it. */
export type Shaped<Component, Leaf> =
  | Leaf
  | (Component extends ArrayLike<infer Item>
      ? Item extends object
        ? Shaped<Item, Leaf>
        : never
      : Component extends object
        ? { readonly [Key in keyof Component]?: Member<Component, Key, Shaped<Component[Key], Leaf>> }
        : never)

export interface Leaf {
  readonly value: unknown
  /** The part of the component that it is for. */
  readonly part: unknown
  /** The keys that lead there. */
  readonly keys: readonly string[]
  /** Puts other values at its place, for `tracksOf`. */
  nest(values: unknown): unknown
}

const DEEPEST = 32

/** A part of a component, or if that is an array of objects, one of them. */
export function specimenOf(part: unknown): unknown {
  return Array.isArray(part) ? (part.at(-1) ?? Object.values(part).find(isObject)) : part
}

/** What an entity has at a leaf's place now. */
export function itemAt(component: object, { keys }: Leaf, eid: number): unknown {
  const itemOf = (part: unknown): unknown => (Array.isArray(part) ? part[eid] : part)
  return keys.reduce((part, key) => (isObject(part) ? itemOf(part[key]) : undefined), itemOf(component))
}

/** The leaves of nested values. Throws if there are none. */
export function leavesOf(component: object, values: unknown, isLeaf: (value: object) => boolean): Leaf[] {
  const visit = (leaf: Leaf): Leaf[] => {
    if (!isObject(leaf.value) || isLeaf(leaf.value) || leaf.keys.length > DEEPEST) return [leaf]
    const holder = specimenOf(leaf.part)
    return Object.entries(leaf.value).flatMap(([key, value]) => {
      const part = isObject(holder) ? holder[key] : undefined
      return visit({ value, part, keys: [...leaf.keys, key], nest: (inner) => leaf.nest({ [key]: inner }) })
    })
  }
  const leaves = visit({ value: values, part: component, keys: [], nest: (inner) => inner })
  if (leaves.length === 0) throw new TypeError('values names no field. To let time pass, use wait().')
  return leaves
}
