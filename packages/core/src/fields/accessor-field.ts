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
    return new AccessorChannel(this, context)
  }
}

class AccessorChannel extends Channel {
  declare readonly field: AccessorField
  /** That of the object's number that it stands for. */
  private readonly member: Channel | undefined
  private readonly world: TweenWorld

  constructor(field: AccessorField, context: FieldContext) {
    super(field)
    this.world = context.world
    this.member = field.base === field ? undefined : memberOf(field.base, field.key).channel(context)
    if (field.accessor.shared) this.claims = this.member?.claims ?? new CommonClaims()
  }

  override isFree(index: number): boolean {
    return !this.member && super.isFree(index)
  }

  override wayInUse(access: Access): Channel {
    const way = this.member?.wayInUse(access)
    return way === this.member ? this : (way as Channel)
  }

  read(access: Access): void {
    const held = this.field.accessor.get(this.world, access.eid)
    access.value = typeof held === 'number' ? held : Number.NaN
  }

  write(access: Access): void {
    this.field.accessor.set(this.world, access.eid, access.value)
  }
}
