import type { Runtime } from '../world/runtime'
import type { Access, Channel } from './channel'

let made = 0

/** Names one number of a component, for any entity in any world. There is one object for each name. */
export abstract class Field {
  readonly id = made++ & 0xffff
  /** For errors about the number that it is to be given. */
  readonly valueName: string

  constructor(readonly name: string) {
    this.valueName = `The value for ${name}`
  }

  /** The channel through which this field of the accessed entity is read and written. */
  channel(runtime: Runtime, _access: Access): Channel {
    return runtime.channels.of(this)
  }

  /** Makes the field's channel for one world. */
  abstract open(runtime: Runtime): Channel
}
