import type { Access } from './access'
import { Channel } from './channel'
import type { Field, FieldContext } from './field'

export type Holder = Record<string, unknown>

/** The fields of the objects that have been named directly, by their keys. */
export const members = new WeakMap<object, Map<string, Field>>()

/** One way to a number in an object. Each way has claims of its own, so that an array's objects share batches. */
export abstract class ObjectChannel extends Channel {
  readonly key = this.field.key

  constructor(
    field: Field,
    protected readonly context: FieldContext,
  ) {
    super(field)
  }

  override keyAt(): string {
    return this.key
  }

  override isFree(): boolean {
    return false
  }

  override wayInUse(access: Access): Channel {
    const { context, key, claims } = this
    const { items } = context.channels
    const { eid, index } = access
    const holder = this.baseAt(access)
    context.hooks.objectReached(this, access)
    if (!claims.isCommon && !this.isInUse(index)) items.add(this, eid, index, holder)
    const member = members.get(holder)?.get(key)?.channel(context, access)
    if (member?.isInUse(0)) return member
    if (items.at(claims, index, holder)) return this
    for (const [other, seen] of items.sightings.get(holder) ?? []) {
      const item = items.at(other, claims.isCommon ? seen.index : index, holder)
      items.isUnsettled ||= claims.isCommon && seen.count > 1
      if (item?.channel.field.key !== key) continue
      if (item.channel.baseAt(item) === holder) {
        access.point(context, item.eid)
        return item.channel
      }
      // The game may put it back before the next tick.
      items.isUnsettled = true
    }
    return this
  }

  protected store(holder: Holder, { value }: Access): void {
    // A store by a computed key boxes its number, and the commonest members are worth sparing that.
    if (this.key === 'x') holder.x = value
    else if (this.key === 'y') holder.y = value
    else holder[this.key] = value
  }
}
