import { type Accessor, AccessorField } from './accessor-field'
import { ColumnField } from './column-field'
import { noteColumn } from './column-source'
import type { Field } from './field'
import { checkWritable, MemberField, memberOf } from './member-field'
import { PropertyField } from './property-field'

const roots = new WeakMap<object, FieldPath>()
/** By array. */
const firstFields = new WeakMap<object, ColumnField>()
const accessorFields = new WeakMap<Accessor, Field>()

/** Components that make their own fields from a key. */
export const fieldMakers = new WeakMap<object, (key: string) => Field>()

/** A path into a component. Equal paths are one object, and so are the fields at their ends. */
export class FieldPath {
  readonly name: string
  private children: Map<string, FieldPath> | undefined = undefined
  private asColumn: ColumnField | undefined = undefined
  private lastColumn: object | undefined = undefined
  private asProperty: Field | undefined = undefined

  private constructor(
    private readonly root: object,
    readonly keys: readonly string[],
  ) {
    this.name = keys.length > 0 ? `'${keys.join('.')}'` : 'the component'
  }

  static of(root: object): FieldPath {
    let path = roots.get(root)
    if (!path) {
      path = new FieldPath(root, [])
      roots.set(root, path)
    }
    return path
  }

  child(key: string): FieldPath {
    this.children ??= new Map()
    let path = this.children.get(key)
    if (!path) {
      path = new FieldPath(this.root, [...this.keys, key])
      this.children.set(key, path)
    }
    return path
  }

  /** The field of a path that leads to `column`. Within an action it is one with an earlier path's to that array. */
  column(column: object): Field {
    let field = this.asColumn
    if (field?.alias && field.alias.holder !== column) field = undefined
    if (field && column === this.lastColumn) return field
    const first = firstFields.get(column)
    const alias = first?.holder === column ? first : undefined
    field ??= new ColumnField(this.name, this.root, this.keys, alias)
    if (!alias) firstFields.set(column, field.alias ?? field)
    noteColumn(column, field)
    this.asColumn = field
    this.lastColumn = column
    return field
  }

  /** The field of a path that passes through `items`, an array of objects. */
  property(items: FieldPath): Field {
    this.asProperty ??= new PropertyField(
      this.name,
      this.root,
      items.keys,
      this.keys.slice(items.keys.length),
    )
    return this.asProperty
  }

  /** The field of a path that leads to a number in `holder`. */
  member(holder: object): Field {
    const { root, keys, name } = this
    checkWritable(holder, keys.at(-1) as string, name)
    return keys.length === 1 ? memberOf(holder, keys[0]) : new MemberField(root, keys, holder)
  }

  accessor(accessor: Accessor): Field {
    const field = accessorFields.get(accessor) ?? new AccessorField(this.name, accessor)
    accessorFields.set(accessor, field)
    return field
  }
}
