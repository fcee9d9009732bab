import { invalid, isObject, unknown } from '../base/errors'
import type { Access } from './access'
import type { Channel } from './channel'
import { follow } from './column'
import { Field, type FieldContext } from './field'
import { type Holder, ObjectChannel } from './object-channel'

/** A field in an array of objects: `path` leads to the array, and `inner` from an item to the number. */
export class PropertyField extends Field {
  constructor(
    name: string,
    readonly root: object,
    readonly path: readonly string[],
    readonly inner: readonly string[],
  ) {
    super(name, undefined, inner.at(-1))
  }

  get holder(): unknown {
    return follow(this.root, this.path)
  }

  open(context: FieldContext): Channel {
    return new PropertyChannel(this, context)
  }
}

/** Whether an array's object may turn out to be one that another of some fields is in, with the same member. */
export function mayShareMember(fields: readonly Field[]): boolean {
  return (
    fields.some((field) => field instanceof PropertyField) &&
    new Set(fields.map(({ key }) => key)).size < fields.length
  )
}

function memberIn(holder: Holder, key: string): unknown {
  if (key in holder) return holder[key]
  throw unknown('field', key, Object.keys(holder))
}

class PropertyChannel extends ObjectChannel {
  declare readonly field: PropertyField
  /** From an item to the holder. */
  private readonly outer = this.field.inner.slice(0, -1)
  private items: unknown

  override refresh(): void {
    const items = this.field.holder
    if (items === this.items) return
    this.items = items
    if (Array.isArray(items)) this.context.channels.share(this, items, this.field.inner.join())
  }

  /** The channel itself if the way to the object is broken. */
  override baseAt({ eid }: Pick<Access, 'eid'>): object {
    const holder = follow((this.field.holder as unknown[] | undefined)?.[eid], this.outer)
    return isObject(holder) ? holder : this
  }

  override check(access: Access): void {
    const holder = this.holder(access)
    const held = memberIn(holder, this.key)
    if (typeof held !== 'number')
      throw invalid(`${this.field.name} of entity ${access.eid}`, 'a number', held)
  }

  read(access: Access): void {
    const held = this.holder(access)[this.key]
    access.value = typeof held === 'number' ? held : Number.NaN
  }

  write(access: Access): void {
    this.store(this.holder(access), access)
  }

  /** The object that has the number, looked up afresh because the game may replace any on the way. */
  private holder({ eid }: Access): Holder {
    this.refresh()
    const { items, outer } = this
    let holder: unknown = Array.isArray(items) ? items[eid] : undefined
    for (let i = 0; i < outer.length && isObject(holder); i++) holder = memberIn(holder, outer[i])
    if (!isObject(holder))
      throw invalid(`what holds ${this.field.name} for entity ${eid}`, 'an object', holder)
    return holder
  }
}
