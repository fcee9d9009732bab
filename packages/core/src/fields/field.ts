import type { TweenWorld } from '../base/tween-world'
import type { Ecs } from '../ecs/bitecs'
import type { Access } from './access'
import type { Channel } from './channel'
import type { Channels } from './channels'
import { Input } from './source'

/** What a field needs of a world's context. The fields of a feature are given the whole of it. */
export interface FieldContext {
  readonly hooks: { objectReached(channel: Channel, access: Access): void }
  readonly world: TweenWorld
  readonly ecs: Ecs
  readonly channels: Channels
  readonly tweens: { targetOf(slot: number): number }
}

let made = 0

/** Names one number of a component, for any entity in any world. */
export abstract class Field {
  /** Its place in a world's cache of channels, which others may have too. */
  readonly bucket = made++ & 63
  /** Checks the numbers that it is given. */
  readonly input: Input
  /** With `key`, what tells it from the other fields of an action. No table of names is needed, which would only grow. */
  readonly base: object

  constructor(
    readonly name: string,
    base?: object,
    readonly key = '',
  ) {
    this.base = base ?? this
    this.input = new Input(`the value for ${name}`)
  }

  /** Whether it is an additive step's own number, and none of the game's. */
  declare readonly isOffset?: boolean

  /** Whether a role, a rig or a mesh says what it means, which may be what another field of the action names too. */
  declare readonly isIndirect?: boolean

  is(other: Field): boolean {
    return this.base === other.base && this.key === other.key
  }

  /** The channel through which this field of the accessed entity is read and written. */
  channel(context: FieldContext, _access: Access): Channel {
    return context.channels.of(this)
  }

  /** Points `access` at the entity whose field this is in a tween, and gives the channel. */
  reach(context: FieldContext, slot: number, access: Access): Channel {
    access.slot = slot
    access.point(context, context.tweens.targetOf(slot))
    return this.channel(context, access)
  }

  /** The part of a component that the field is, or lies in. */
  abstract get holder(): unknown

  /** Makes the field's channel for one world. */
  abstract open(context: FieldContext): Channel
}
