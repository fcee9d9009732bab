import type { Easing } from '../eases/ease'
import { type Channel, Kind } from '../fields/channel'
import type { Clock } from '../world/clock'
import type { Page } from './page'

/** The most fields that share a row, and so one evaluation of its ease. */
export const WIDEST = 4

/** Rows that write the same channels with the same curve. Only the last pages have room. */
export class Batch {
  readonly pages: Page[] = []
  /** With the holes. */
  count = 0
  /** The first `holeCount` are the claims of rows that were removed. Some have been filled again. */
  readonly holes: number[] = []
  holeCount = 0

  constructor(
    readonly lane: Lane,
    /** Undefined where each row has an easing of its own. */
    readonly easing: Easing | undefined,
    readonly kind: Kind,
  ) {}

  /** What its lane knows it by. */
  get key(): Easing | Kind {
    return this.easing ?? this.kind
  }
}

/** A list of channels that are written together, by one clock. Equal lists are one lane, whichever action they come from. */
export class Lane {
  readonly batches = new Map<Easing | Kind, Batch>()
  private wider: WeakMap<Channel, Lane> | undefined = undefined
  /** Nearly every field is always followed by the same one, and this spares it the lookup. */
  private firstWider: Lane | undefined = undefined

  private constructor(
    readonly channels: readonly Channel[],
    readonly clock: Clock,
  ) {}

  static of(channel: Channel, clock: Clock): Lane {
    if (channel.lane?.clock === clock) return channel.lane
    channel.lane = clock.lanes.get(channel) ?? new Lane([channel], clock)
    clock.lanes.set(channel, channel.lane)
    return channel.lane
  }

  with(channel: Channel): Lane {
    if (this.firstWider?.channels[this.channels.length] === channel) return this.firstWider
    this.wider ??= new WeakMap()
    let lane = this.wider.get(channel)
    if (!lane) {
      lane = new Lane([...this.channels, channel], this.clock)
      this.wider.set(channel, lane)
      if (channel.kind !== Kind.Guarded) this.firstWider ??= lane
    }
    return lane
  }
}
