import type { Runtime } from '../world/runtime'
import type { Channel } from './channel'
import { Claims } from './claims'
import type { Field } from './field'

enum Recent {
  Mask = 63,
}

/** One world's channels. Each lives as long as its field does. */
export class Channels {
  private readonly all = new WeakMap<Field, Channel>()
  private readonly claims = new WeakMap<object, Claims>()
  // A restart looks up each field several times, and a WeakMap is slow beside the rest of it.
  private readonly recent: (Channel | undefined)[] = new Array(Recent.Mask + 1).fill(undefined)
  private remembers = false

  constructor(private readonly runtime: Runtime) {}

  of(field: Field): Channel {
    const channel = this.recent[field.id & Recent.Mask]
    return channel !== undefined && channel.field === field ? channel : this.find(field)
  }

  /** The claims on a column, by whichever path it is reached. A column without any adopts `offered`. */
  claimsOn(column: object, offered = new Claims()): Claims {
    const claims = this.claims.get(column) ?? offered
    this.claims.set(column, claims)
    return claims
  }

  /** Lets go of recent fields, so that those the game has dropped can be collected. */
  forgetRecent(): void {
    if (this.remembers) this.recent.fill(undefined)
    this.remembers = false
  }

  private find(field: Field): Channel {
    let channel = this.all.get(field)
    if (!channel) {
      channel = field.open(this.runtime)
      this.all.set(field, channel)
    }
    this.recent[field.id & Recent.Mask] = channel
    this.remembers = true
    return channel
  }
}
