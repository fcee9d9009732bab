import { Input } from '../actions/source'
import type { Runtime } from '../world/runtime'
import type { Access, Channel } from './channel'

/** Names one number of a component, for any entity in any world. */
export abstract class Field {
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
  get isOffset(): boolean {
    return false
  }

  is(other: Field): boolean {
    return this.base === other.base && this.key === other.key
  }

  /** The channel through which this field of the accessed entity is read and written. */
  channel(runtime: Runtime, _access: Access): Channel {
    return runtime.channels.of(this)
  }

  /** Points `access` at the entity whose field this is in a tween, and gives the channel. */
  reach(runtime: Runtime, slot: number, access: Access): Channel {
    access.slot = slot
    access.point(runtime, runtime.tweens.targetOf(slot))
    return this.channel(runtime, access)
  }

  /** The part of a component that the field is, or lies in. */
  abstract get holder(): unknown

  /** Makes the field's channel for one world. */
  abstract open(runtime: Runtime): Channel
}
