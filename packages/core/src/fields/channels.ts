import type { Runtime } from '../world/runtime'
import type { Channel } from './channel'
import { Claims } from './claims'
import type { Field } from './field'

/** One world's channels. Each lives as long as its field does. */
export class Channels {
  private readonly all = new WeakMap<Field, Channel>()
  readonly users = new WeakMap<object, Map<string, WeakRef<Channel>>>()

  constructor(private readonly runtime: Runtime) {}

  of(field: Field): Channel {
    let channel = this.all.get(field)
    if (!channel) {
      channel = field.open(this.runtime)
      this.all.set(field, channel)
    }
    return channel
  }

  /**
   * Notes that a channel's path now leads to `array`, and lets it share claims with another path that does.
   * @param inner The path within each item, for an array of objects.
   */
  share(channel: Channel, array: object, inner = ''): void {
    const users = this.users.get(array) ?? new Map<string, WeakRef<Channel>>()
    const other = users.get(inner)?.deref()
    const isAlias = other !== undefined && other !== channel && other.field.holder === array
    if (isAlias) other.refresh()
    if (channel.claims.count === 0) channel.claims = isAlias ? other.claims : new Claims()
    else if (isAlias && other.claims.count === 0) other.claims = channel.claims
    if (!isAlias) this.users.set(array, users.set(inner, new WeakRef(channel)))
  }
}
