import { isObject } from '../base/errors'
import type { TweenWorld } from '../base/tween-world'
import type { Access } from './access'
import { Channel } from './channel'
import { CommonClaims } from './claims'
import { Field, type FieldContext } from './field'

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
  /** It is the same number for every entity, as a volume is. Its tweens then take over whatever their targets. */
  readonly shared?: boolean
}

export function isAccessor(value: unknown): value is Accessor {
  return isObject(value) && typeof value.get === 'function' && typeof value.set === 'function'
}

export class AccessorField extends Field {
  constructor(
    name: string,
    readonly accessor: Accessor,
  ) {
    super(name)
  }

  get holder(): unknown {
    return this.accessor
  }

  open(context: FieldContext): Channel {
    return new AccessorChannel(this, context.world)
  }
}

class AccessorChannel extends Channel {
  declare readonly field: AccessorField

  constructor(
    field: AccessorField,
    private readonly world: TweenWorld,
  ) {
    super(field)
    if (field.accessor.shared) this.claims = new CommonClaims()
  }

  read(access: Access): void {
    const held = this.field.accessor.get(this.world, access.eid)
    access.value = typeof held === 'number' ? held : Number.NaN
  }

  write(access: Access): void {
    this.field.accessor.set(this.world, access.eid, access.value)
  }
}
