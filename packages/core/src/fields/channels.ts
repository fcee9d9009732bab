import type { Channel } from './channel'
import { Claims, type Sharing } from './claims'
import type { Field, FieldContext } from './field'
import { Items } from './items'

/** A tick's first new array of each length has all in use looked through, and a further one this much: thousands may come. */
const CREDIT = 256

/** What writes channels in each tick. */
export interface Writers {
  readonly pages: { readonly length: number }
  refresh(): void
}

/** One world's channels. Each lives as long as its field does. */
export class Channels {
  readonly users = new WeakMap<object, Map<string, WeakRef<Channel>>>()
  readonly sharings = new Set<Sharing>()
  readonly items = new Items<Channel>()
  private readonly all = new WeakMap<Field, Channel>()
  /** Those of this tick, by their fields' buckets. A start and an end each look a field up, which a WeakMap is slow at. */
  private readonly recent: (Channel | undefined)[] = new Array(64).fill(undefined)
  /** The lengths of this tick's new arrays. */
  private readonly lengths = new Set<number>()
  private credit = 0
  private isRefreshing = false

  constructor(
    private readonly context: FieldContext,
    private readonly writers: Writers,
  ) {}

  of(field: Field): Channel {
    const channel = this.recent[field.bucket]
    return channel !== undefined && channel.field === field ? channel : this.lookUp(field)
  }

  /** Lets go of this tick's fields, so that the game can drop them. */
  endTick(): void {
    this.recent.fill(undefined)
    if (this.lengths.size > 0) this.lengths.clear()
  }

  private lookUp(field: Field): Channel {
    let channel = this.all.get(field)
    if (!channel) {
      channel = field.open(this.context)
      this.all.set(field, channel)
    }
    this.recent[field.bucket] = channel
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
    const { writers, sharings, lengths } = this
    const cost = writers.pages.length + sharings.size
    this.credit = lengths.has(length) ? this.credit + CREDIT : cost
    lengths.add(length)
    if (this.isRefreshing || this.credit < cost) return
    this.credit -= cost
    this.isRefreshing = true
    writers.refresh()
    for (const { channel } of sharings) channel.refresh()
    this.isRefreshing = false
  }
}
