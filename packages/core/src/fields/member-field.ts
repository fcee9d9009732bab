import { invalid } from '../base/errors'
import type { Access } from './access'
import type { Channel } from './channel'
import { CommonClaims } from './claims'
import { Field, type FieldContext } from './field'
import { type Holder, members, ObjectChannel } from './object-channel'

/** A number in one object. It is the same field whichever entity it is played on, and by whichever path it is reached. */
export class MemberField extends Field {
  /** The same without a way to it, which would keep the objects on that alive. */
  private readonly direct: MemberField

  /** @param path Has led from `root` to the number. */
  constructor(
    readonly root: object,
    readonly path: readonly string[],
    readonly holder: object,
  ) {
    super(`'${path.join('.')}'`, holder, path.at(-1))
    this.direct = path.length === 1 ? this : memberOf(holder, this.key)
  }

  override channel(context: FieldContext): Channel {
    return context.channels.of(this.direct)
  }

  open(context: FieldContext): Channel {
    return new MemberChannel(this, context)
  }
}

export function memberOf(holder: object, key: string): MemberField {
  const fields = members.get(holder) ?? new Map<string, Field>()
  const field = (fields.get(key) as MemberField | undefined) ?? new MemberField(holder, [key], holder)
  members.set(holder, fields.set(key, field))
  return field
}

/** The object's own channel for the accessed number, or `channel` if that is no way to an object. */
export function ownChannelOf(context: FieldContext, channel: Channel, access: Access): Channel {
  const key = channel.keyAt(access)
  return channel.claims.isCommon || typeof key !== 'string'
    ? channel
    : memberOf(channel.baseAt(access), key).channel(context)
}

/** Throws unless an object's member can be set. */
export function checkWritable(holder: object, key: string, name: string): void {
  let found: PropertyDescriptor | undefined
  for (let owner = holder; owner && !found; owner = Object.getPrototypeOf(owner))
    found = Object.getOwnPropertyDescriptor(owner, key)
  if (found && !found.writable && !found.set) throw new TypeError(`The field ${name} is read-only.`)
}

class MemberChannel extends ObjectChannel {
  override claims = new CommonClaims()
  private readonly holder = this.field.base as Holder

  read(access: Access): void {
    const held = this.holder[this.key]
    if (typeof held !== 'number') throw invalid(this.field.name, 'a number', held)
    access.value = held
  }

  write(access: Access): void {
    this.store(this.holder, access)
  }
}
