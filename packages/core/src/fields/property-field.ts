import { invalid, isObject, unknown } from '../base/errors'
import type { Access } from './access'
import { Channel } from './channel'
import { follow } from './column'
import { Field, type FieldContext } from './field'
import { direct } from './member-field'

/** A field in an array of objects: `path` leads to the array, and `inner` from an item to the number. */
export class PropertyField extends Field {
  constructor(
    name: string,
    readonly root: object,
    readonly path: readonly string[],
    readonly inner: readonly string[],
  ) {
    super(name)
  }

  get holder(): unknown {
    return follow(this.root, this.path)
  }

  open(context: FieldContext): Channel {
    return new PropertyChannel(this, context)
  }
}

class PropertyChannel extends Channel {
  declare readonly field: PropertyField
  private readonly key: string
  /** For which entity each object was last reached. */
  private readonly eids = new WeakMap<object, number>()
  private items: unknown = undefined

  constructor(
    field: PropertyField,
    private readonly context: FieldContext,
  ) {
    super(field)
    this.key = field.inner.at(-1) as string
  }

  override refresh(): void {
    const items = this.field.holder
    if (items === this.items) return
    this.items = items
    if (Array.isArray(items)) this.context.channels.share(this, items, this.field.inner.join())
  }

  /** The step that asks is about to write the object. */
  override otherWriter(access: Access): [Channel, number] | undefined {
    const holder = this.holder(access)
    this.eids.set(holder, access.eid)
    const channel = direct.get(holder)?.get(this.key)?.channel(this.context)
    const claim = channel?.claims.get(0)
    return claim ? [channel as Channel, claim] : undefined
  }

  override claimOn(holder: object, key: string): number {
    const eid = this.eids.get(holder) ?? 0
    const isSame =
      key === this.key && follow(this.field.holder, [`${eid}`, ...this.field.inner.slice(0, -1)]) === holder
    return isSame ? this.claims.get(eid & this.context.ecs.indexMask) : 0
  }

  override check(access: Access): void {
    const holder = this.holder(access)
    if (!(this.key in holder)) throw unknown('field', this.key, Object.keys(holder))
    const held = holder[this.key]
    if (typeof held !== 'number')
      throw invalid(`${this.field.name} of entity ${access.eid}`, 'a number', held)
    this.eids.set(holder, access.eid)
  }

  read(access: Access): void {
    const held = this.holder(access)[this.key]
    access.value = typeof held === 'number' ? held : Number.NaN
  }

  write(access: Access): void {
    this.holder(access)[this.key] = access.value
  }

  /** The object that has the number, looked up afresh because the game may replace any on the way. */
  private holder({ eid }: Access): Record<string, unknown> {
    this.refresh()
    const { name, inner } = this.field
    const { items } = this
    let holder: unknown = Array.isArray(items) ? items[eid] : undefined
    for (let i = 0; i < inner.length - 1 && isObject(holder); i++) {
      if (!(inner[i] in holder)) throw unknown('field', inner[i], Object.keys(holder))
      holder = holder[inner[i]]
    }
    if (!isObject(holder)) throw invalid(`what holds ${name} for entity ${eid}`, 'an object', holder)
    return holder
  }
}
