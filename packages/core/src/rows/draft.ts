import { NO_EASING } from '../eases/built-in'
import type { Easing } from '../eases/ease'
import type { Channel } from '../fields/channel'
import type { Clock } from '../state/clock'
import { Lane } from './lane'
import { LINES } from './line'
import type { Motion } from './motion'
import { type NewRow, type Rows, rowOf } from './rows'

/** No row has more. */
export const MOST_NUMBERS = 24

/** A row that is being made. Set its numbers, `addPart` for each field that it is to write, and then `flush`. */
export class Draft implements NewRow {
  motion: Motion = LINES[0]
  mask = 0
  easing: Easing = NO_EASING
  start = Number.NaN
  rate = Number.NaN
  index = 0
  slot = 0
  step = 0
  readonly values = new Float64Array(MOST_NUMBERS)
  shape: unknown = undefined
  /** Its first `count` channels are the row's. It stays from the last row, as the next most likely has the same. */
  lane: Lane
  /** Set once it has a field that all entities have in common. It then goes in the empty lane, with others of its kind. */
  channels: Channel[] | undefined = undefined
  /** Gives the row's ease for a step's, inside an eased composite. */
  bend: ((easing: Easing) => Easing) | undefined = undefined
  private count = 0
  private readonly emptyLanes = new WeakMap<Clock, Lane>()

  constructor(
    private readonly rows: Rows,
    public clock: Clock,
  ) {
    this.lane = this.emptyLane()
  }

  /** Parts come in order. */
  addPart(channel: Channel, part: number): void {
    const { channels } = this.lane
    if (this.count >= channels.length || channels[this.count] !== channel) this.leaveLane(channel)
    this.count++
    this.mask |= 1 << part
  }

  private leaveLane(channel: Channel): void {
    if (channel.claims.isCommon) this.channels ??= this.lane.channels.slice(0, this.count)
    this.channels?.push(channel)
    this.lane = this.channels ? this.emptyLane() : this.narrowLane().with(channel)
  }

  /** Adds the row, if it has any parts. */
  flush(motion: Motion, easing: Easing): void {
    this.motion = motion
    this.easing = this.bend === undefined ? easing : this.bend(easing)
    try {
      if (this.count > 0) this.rows.add(this.findLane(), this)
    } finally {
      this.count = this.mask = 0
      this.shape = this.channels = undefined
    }
  }

  /** Frees the fields of a row whose claims carry `mark`. Its other fields go on in a new row. */
  strip(claim: number, mark: number): void {
    this.pickUp(claim, mark)
    this.flush(this.motion, this.easing)
  }

  /** Removes a row, and drafts it again without the fields whose claims carry `mark`. */
  pickUp(claim: number, mark: number): void {
    const page = this.rows.pageOf(claim)
    const row = rowOf(claim)
    const { motion, parts, lane } = page.batch
    const channels = page.channelsOf(row)
    this.bend = undefined
    this.motion = motion
    this.easing = page.easingOf(row)
    this.clock = lane.clock
    this.index = page.indices[row]
    this.slot = page.authors[row * 2]
    this.step = page.authors[row * 2 + 1]
    this.start = page.timing[row * 2]
    this.rate = page.timing[row * 2 + 1]
    this.shape = page.shapes.at(row)
    for (let i = 0; i < motion.size; i++) this.values[i] = page.values[row * motion.size + i]
    for (let i = 0; i < channels.length; i++)
      if (channels[i].claims.mark !== mark) this.addPart(channels[i], parts[i])
    this.rows.remove(claim)
  }

  /** Lets go of the last row's fields and ease, so that the game can drop them. */
  forget(): void {
    this.easing = NO_EASING
    this.bend = undefined
    const { channels, isDirect, batches } = this.lane
    if (channels.length > 0 && !(isDirect && batches.size > 0)) this.lane = this.emptyLane()
  }

  private findLane(): Lane {
    const { lane } = this
    if (lane.clock !== this.clock || lane.channels.length !== this.count) this.lane = this.narrowLane()
    return this.lane
  }

  /** The lane of the parts so far, on the row's clock. */
  private narrowLane(): Lane {
    let { lane } = this
    while (lane.channels.length > this.count) lane = lane.narrower as Lane
    if (lane.clock === this.clock) return lane
    return lane.channels.reduce((narrower, channel) => narrower.with(channel), this.emptyLane())
  }

  private emptyLane(): Lane {
    let lane = this.emptyLanes.get(this.clock)
    if (!lane) {
      lane = new Lane([], this.clock)
      this.emptyLanes.set(this.clock, lane)
    }
    return lane
  }
}
