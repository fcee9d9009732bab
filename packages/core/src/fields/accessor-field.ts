import { isObject } from '../base/errors'
import type { TweenWorld } from '../base/tween-world'
import type { Access } from './access'
import { Channel } from './channel'
import { CommonClaims } from './claims'
import { Field, type FieldContext } from './field'
import { memberOf } from './member-field'

/**
 * A field that lives anywhere else. Tweens take over from each other when they use the same accessor object.
 *
 * @example
 * const Sprite = {
 *   alpha: {
 *     get: (world, eid) => sprites[eid].alpha,
 *     set: (world, eid, value) => { sprites[eid].alpha = value },
 *   } satisfies Accessor,
 * }
 */
export interface Accessor {
  get(world: TweenWorld, eid: number): number
  set(world: TweenWorld, eid: number, value: number): void
  /**
   * It is the same number for every entity, as a volume is. Its tweens then take over whatever their targets.
   * With an object and a key, it is also one field with that member.
   */
  readonly shared?: boolean | readonly [holder: object, key: string]
}

export function isAccessor(value: unknown): value is Accessor {
  return isObject(value) && typeof value.get === 'function' && typeof value.set === 'function'
}

export class AccessorField extends Field {
  constructor(
    name: string,
    readonly accessor: Accessor,
  ) {
    const [holder, key] = typeof accessor.shared === 'object' ? accessor.shared : []
    super(name, holder, key)
  }

  get holder(): unknown {
    return this.accessor
  }

  open(context: FieldContext): Channel {
    const channel = new AccessorChannel(this, context.world)
    if (this.base !== this) {
      const member = memberOf(this.base, this.key).channel(context)
      channel.claims = member.claims
      channel.otherWay = member.otherWay?.bind(member)
    } else if (this.accessor.shared) channel.claims = new CommonClaims()
    return channel
  }
}

class AccessorChannel extends Channel {
  declare readonly field: AccessorField

  constructor(
    field: AccessorField,
    private readonly world: TweenWorld,
  ) {
    super(field)
  }

  read(access: Access): void {
    const held = this.field.accessor.get(this.world, access.eid)
    access.value = typeof held === 'number' ? held : Number.NaN
  }

  write(access: Access): void {
    this.field.accessor.set(this.world, access.eid, access.value)
  }
}
