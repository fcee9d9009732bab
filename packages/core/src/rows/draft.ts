import { Word } from '../actions/action'
import { NO_EASING } from '../eases/built-in'
import type { Easing } from '../eases/ease'
import { type Channel, Kind } from '../fields/channel'
import type { Playhead } from '../tweens/playhead'
import type { Clock } from '../world/clock'
import type { Runtime } from '../world/runtime'
import { type Lane, WIDEST } from './lane'
import type { Motion } from './motion'
import { type Rows, rowOf } from './rows'

/** Beyond this, an overshoot could overflow a Float32, so the row goes to the guarded loop. */
export const HUGE = 1e30

/** No row has more. */
export const MOST_NUMBERS = 24

/**
 * Gathers the fields of one step into as few rows as will hold them. After `open`, set `from`
 * and `to` before each `add`, and `flush` at the end. `start` and `rate` may be changed before the first `add`.
 */
export class Draft {
  clock: Clock
  start = Number.NaN
  rate = Number.NaN
  from = Number.NaN
  to = Number.NaN
  index = 0
  slot = 0
  step = 0
  private readonly rows: Rows
  private lane: Lane | undefined = undefined
  private easing: Easing = NO_EASING
  private kind: Kind = Kind.Guarded
  /** What a motion's row is given, or has been picked up with. */
  readonly values = new Float64Array(MOST_NUMBERS)
  shape: unknown = undefined
  private motion: Motion | undefined = undefined
  private parts = 0

  constructor({ rows, clock }: Runtime) {
    this.rows = rows
    this.clock = clock
  }

  /** Begins the rows of the step at `at`, for the playhead's entity and in its frame. */
  open(head: Playhead, at: number): void {
    this.index = head.index
    this.slot = head.slot
    this.clock = head.clock
    this.step = at
    this.start = head.start + head.origin / head.speed
    this.rate = (head.direction * head.speed) / head.words[at + Word.Length]
  }

  add(channel: Channel, easing: Easing): void {
    const kind = Math.abs(this.from) < HUGE && Math.abs(this.to) < HUGE ? channel.kind : Kind.Guarded
    if (easing !== this.easing || kind !== this.kind || this.lane?.channels.length === WIDEST) this.flush()
    this.lane = (this.lane ?? this.clock.emptyLane).with(channel)
    this.easing = easing
    this.kind = kind
    const at = this.lane.channels.length * 2 - 2
    this.values[at] = this.from
    this.values[at + 1] = this.to
  }

  /** Adds a part of a motion to a row that has `values` and `shape`. Parts come in order, and `flush` follows. */
  addPart(channel: Channel, motion: Motion, part: number): void {
    this.lane = (this.lane ?? this.clock.emptyLane).with(channel)
    this.motion = motion
    this.parts |= 1 << part
  }

  flush(): void {
    const { lane, easing, motion, parts, shape } = this
    this.lane = this.motion = this.shape = undefined
    this.easing = NO_EASING
    this.parts = 0
    if (lane && motion) this.rows.addMoving(lane, motion, parts, this, this.values, shape)
    else if (lane) this.rows.add(lane, easing, this.kind, this, this.values, 0)
  }

  /** Frees the fields of a row whose claims carry `mark`. Its other fields go on in a new row. */
  strip(claim: number, mark: number): void {
    this.pickUp(claim, mark)
    this.flush()
  }

  /** Removes a row, and drafts those of its fields whose claims do not carry `mark`, on `clock` or its own. */
  pickUp(claim: number, mark: number, clock?: Clock): void {
    const page = this.rows.pageOf(claim)
    const row = rowOf(claim)
    const { motion, parts, stride, lane } = page.batch
    const { channels } = lane
    this.clock = clock ?? page.batch.lane.clock
    this.index = page.indices[row]
    this.slot = page.authors[row * 2]
    this.step = page.authors[row * 2 + 1]
    this.start = page.timing[row * 2]
    this.rate = page.timing[row * 2 + 1]
    this.kind = page.batch.kind
    if (motion) this.shape = page.shapes[row]
    else this.easing = page.easingOf(row)
    for (let i = 0; motion && i < stride; i++) this.values[i] = page.values[row * stride + i]
    for (let i = 0, kept = 0; i < channels.length; i++) {
      if (channels[i].claims.mark === mark) continue
      if (motion) this.addPart(channels[i], motion, parts[i])
      else {
        this.lane = (this.lane ?? this.clock.emptyLane).with(channels[i])
        this.values[kept++] = page.values[row * stride + i * 2]
        this.values[kept++] = page.values[row * stride + i * 2 + 1]
      }
    }
    this.rows.remove(claim)
  }
}
