import type { Runtime } from '../world/runtime'
import type { Channel } from './channel'
import { Claims } from './claims'
import type { Field } from './field'

/** A tick's first new array of each length has all in use looked through, and a further one this much: thousands may come. */
const CREDIT = 256

/** One world's channels. Each lives as long as its field does. */
export class Channels {
  private readonly all = new WeakMap<Field, Channel>()
  readonly users = new WeakMap<object, Map<string, WeakRef<Channel>>>()
  private readonly lengths = new Set<number>()
  private credit = 0
  private refreshedAt = -1
  private isRefreshing = false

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
    if (isAlias) return
    this.users.set(array, users.set(inner, new WeakRef(channel)))
    if (channel.claims.count === 0) this.refreshThoseInUse((array as ArrayLike<unknown>).length)
  }

  /** An array that is new here may have replaced that of a channel in use, which has yet to notice and share its claims. */
  private refreshThoseInUse(length: number): void {
    const { rows, mixer, ticks } = this.runtime
    const cost = rows.pages.length + (mixer?.sharings.size ?? 0)
    this.credit = ticks === this.refreshedAt && this.lengths.has(length) ? this.credit + CREDIT : cost
    if (ticks !== this.refreshedAt) this.lengths.clear()
    this.lengths.add(length)
    if (this.isRefreshing || this.credit < cost) return
    this.credit -= cost
    this.refreshedAt = ticks
    this.isRefreshing = true
    for (const page of rows.pages) page?.batch.lane.refresh()
    for (const { channel } of mixer?.sharings ?? []) channel.refresh()
    this.isRefreshing = false
  }
}
