import type { Step } from '../actions/step'
import type { Easing } from '../eases/ease'
import { type Channel, Kind } from '../fields/channel'
import type { Clock } from '../world/clock'
import type { Motion } from './motion'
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
  /** The action of each tween that began here by the short way. */
  standIn: Step | undefined = undefined
  /** Numbers for each row. */
  readonly stride: number

  constructor(
    readonly lane: Lane,
    /** What its lane knows it by. */
    readonly key: object | Kind,
    /** Undefined where each row has an easing of its own, or a motion moves them. */
    readonly easing: Easing | undefined,
    readonly kind: Kind,
    /** Undefined for rows that go along a line. */
    readonly motion?: Motion,
    /** The motion's part for each channel. */
    readonly parts: readonly number[] = [],
  ) {
    this.stride = motion?.size ?? lane.channels.length * 2
  }
}

/**
 * A list of channels that are written together, by one clock. Equal lists are one lane, whichever action they
 * come from: each is reached from its clock's empty lane.
 */
export class Lane {
  readonly batches = new Map<object | Kind, Batch>()
  /** What all its columns were at the last `refresh`. A page of that kind can be written unguarded. */
  kind: Kind = Kind.Guarded
  /** Scratch, for refreshing it once for all its pages. */
  mark = 0
  private readonly wider = new WeakMap<Channel, Lane>()

  constructor(
    readonly channels: readonly Channel[],
    readonly clock: Clock,
  ) {}

  /** Follows replaced columns. */
  refresh(): void {
    const { channels } = this
    for (let i = 0; i < channels.length; i++) {
      channels[i].refresh()
      const { kind, needsGuard } = channels[i]
      this.kind = needsGuard || (i > 0 && kind !== this.kind) ? Kind.Guarded : kind
    }
  }

  with(channel: Channel): Lane {
    let lane = this.wider.get(channel)
    if (!lane) {
      lane = new Lane([...this.channels, channel], this.clock)
      this.wider.set(channel, lane)
    }
    return lane
  }
}
