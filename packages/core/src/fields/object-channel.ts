import type { Access } from './access'
import { Channel } from './channel'
import type { CommonClaims } from './claims'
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

  /** The object that has an entity's number. Anything else if the way to it is broken. */
  holderAt(_eid: number): unknown {
    return this.field.base
  }

  override baseAt({ eid }: Access): object {
    return (this.holderAt(eid) ?? this) as object
  }

  override keyAt(): string {
    return this.key
  }

  override isFree(): boolean {
    return false
  }

  override wayInUse(access: Access, looksFurther?: boolean): Channel {
    const { context, key, claims } = this
    const holder = this.baseAt(access)
    const member = members.get(holder)?.get(key)?.channel(context, access)
    ;(member?.claims as CommonClaims | undefined)?.lastCell?.stayWithObject()
    if (!looksFurther && this.isInUse(access.index)) return this
    if (member?.isInUse(0)) return member
    for (let seen = context.channels.sightings.get(holder); seen; seen = seen.next) {
      const channel = seen.channel.deref()
      const eid = claims.isCommon ? seen.eid : access.eid
      if (channel?.key !== key || channel.claims === claims) continue
      // Other entities may have the object too, whom the next tick then finds.
      if (claims.isCommon) context.channels.seen = undefined
      if (channel.holderAt(eid) !== holder || !channel.isInUse(eid & context.ecs.indexMask)) continue
      access.point(context, eid)
      return channel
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
