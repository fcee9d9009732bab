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
  /** From an item to the holder. */
  private readonly outer: readonly string[]
  private readonly weakly = new WeakRef(this)
  private items: unknown = undefined

  constructor(
    field: PropertyField,
    private readonly context: FieldContext,
  ) {
    super(field)
    this.key = field.inner.at(-1) as string
    this.outer = field.inner.slice(0, -1)
  }

  override refresh(): void {
    const items = this.field.holder
    if (items === this.items) return
    this.items = items
    if (Array.isArray(items)) this.context.channels.share(this, items, this.field.inner.join())
  }

  override otherWay({ eid }: Access): Channel | undefined {
    const channel = direct
      .get(this.peek(eid) as object)
      ?.get(this.key)
      ?.channel(this.context)
    return channel?.isInUse(0) ? channel : undefined
  }

  override reaches(holder: object, key: string, eid: number): boolean {
    return key === this.key && this.peek(eid) === holder
  }

  override check(access: Access): void {
    const holder = this.find(access)
    if (!(this.key in holder)) throw unknown('field', this.key, Object.keys(holder))
    const held = holder[this.key]
    if (typeof held !== 'number')
      throw invalid(`${this.field.name} of entity ${access.eid}`, 'a number', held)
  }

  read(access: Access): void {
    const held = this.find(access)[this.key]
    access.value = typeof held === 'number' ? held : Number.NaN
  }

  write(access: Access): void {
    this.holder(access)[this.key] = access.value
  }

  /** What `holder` gives, or anything else where that would throw. */
  private peek(eid: number): unknown {
    return follow((this.field.holder as unknown[] | undefined)?.[eid], this.outer)
  }

  /** Gives the holder, and notes where it is for the steps that name it directly. */
  private find(access: Access): Record<string, unknown> {
    const { sightings } = this.context.channels
    const holder = this.holder(access)
    const next = sightings.get(holder)
    let own = next
    while (own && own.channel !== this.weakly) own = own.next
    if (own) own.eid = access.eid
    else sightings.set(holder, { channel: this.weakly, eid: access.eid, next })
    return holder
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
