import type { Easing } from '../eases/ease'
import { type Channel, Kind } from '../fields/channel'
import type { Clock } from '../state/clock'
import type { Motion } from './motion'
import type { WrittenLane } from './outlet'
import type { Page } from './page'

/** Rows that write the same channels by the same motion and ease. Only the last pages have room. */
export class Batch {
  readonly pages: Page[] = []
  /** With the holes. */
  count = 0
  /** The first `holeCount` are the claims of rows that were removed. Some have been filled again. */
  readonly holes: number[] = []
  holeCount = 0
  /** The motion's part for each channel. */
  readonly parts: readonly number[]

  /**
   * @param mask Has a bit for each part of the motion that its rows still write.
   * @param easing Undefined where each row has one of its own, which no kernel can run.
   */
  constructor(
    readonly lane: Lane,
    readonly motion: Motion,
    readonly mask: number,
    readonly easing: Easing | undefined,
  ) {
    this.parts = [...Array(motion.width).keys()].filter((part) => (mask >> part) & 1)
  }
}

/**
 * A list of channels that are written together, by one clock. Equal lists are one lane, whichever action they
 * come from: each is reached from its clock's empty lane.
 */
export class Lane implements WrittenLane {
  /** By their easings. */
  readonly batches = new Map<Easing | undefined, readonly Batch[]>()
  /** Of all its batches, oldest first. Those made at about the same time hold neighbouring entities. */
  readonly pages: Page[] = []
  /** Whether a loop can write each of its channels without running the game's code, as of the last `refresh`. */
  isDirect = false
  /** Scratch, for writing it once for all its pages. */
  mark = 0
  private readonly wider = new WeakMap<Channel, Lane>()

  constructor(
    readonly channels: readonly Channel[],
    readonly clock: Clock,
    /** The same without its last channel. */
    readonly narrower?: Lane,
  ) {}

  /** Follows replaced columns. */
  refresh(): void {
    const { channels } = this
    this.isDirect = channels.length > 0
    for (let i = 0; i < channels.length; i++) {
      const channel = channels[i]
      channel.refresh()
      if ((channel.kind === Kind.Guarded || channel.needsGuard) && !channel.scatter) this.isDirect = false
    }
  }

  with(channel: Channel): Lane {
    let lane = this.wider.get(channel)
    if (!lane) {
      lane = new Lane([...this.channels, channel], this.clock, this)
      this.wider.set(channel, lane)
    }
    return lane
  }

  batchOf(motion: Motion, mask: number, easing: Easing | undefined): Batch {
    const alike = this.batches.get(easing) ?? NO_BATCHES
    for (let i = 0; i < alike.length; i++)
      if (alike[i].motion === motion && alike[i].mask === mask) return alike[i]
    const batch = new Batch(this, motion, mask, easing)
    this.batches.set(easing, [...alike, batch])
    return batch
  }

  drop(batch: Batch): void {
    const others = this.batches.get(batch.easing)?.filter((other) => other !== batch) ?? []
    if (others.length > 0) this.batches.set(batch.easing, others)
    else this.batches.delete(batch.easing)
  }
}

const NO_BATCHES: readonly Batch[] = []
