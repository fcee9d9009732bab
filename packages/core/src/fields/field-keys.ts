// The keys of a component's fields, for calls that name them in strings or as coordinates.

import type { Accessor } from './accessor-field'
import type { Column } from './column'

/** What has a component's keys: itself, or the items of an array of objects. */
type Members<Component> = Component extends readonly (infer Item)[] ? NonNullable<Item> : Component

/** The keys of the fields that are not nested. */
export type FlatKey<Component, Parts = Members<Component>> = [keyof Parts] extends [never]
  ? string
  : unknown extends Parts
    ? string
    : {
        [Key in keyof Parts]-?: NonNullable<Parts[Key]> extends Column | Accessor | number ? Key : never
      }[keyof Parts]

/** A field's key, with dots for a nested one. Any key is let in where the types do not know the component. */
export type FieldKey<Component, Parts = Members<Component>> = Component extends string
  ? string | number
  : [keyof Parts] extends [never]
    ? string | number
    : Component extends ArrayBufferView | readonly number[]
      ? unknown extends Parts
        ? string | number
        : never
      : FlatKey<Component> | `${keyof Parts & string}.${string}`
