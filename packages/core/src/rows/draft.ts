import { Word } from '../actions/action'
import { NO_EASING } from '../eases/built-in'
import type { Easing } from '../eases/ease'
import { type Channel, Kind } from '../fields/channel'
import type { Playhead } from '../tweens/playhead'
import type { Clock } from '../world/clock'
import type { Runtime } from '../world/runtime'
import { type Lane, WIDEST } from './lane'
import { type Rows, rowOf } from './rows'

/** Beyond this, an overshoot could overflow a Float32, so the row goes to the guarded loop. */
export const HUGE = 1e30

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
  private readonly values = new Float64Array(WIDEST * 2)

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

  flush(): void {
    const { lane, easing } = this
    if (lane === undefined) return
    this.lane = undefined
    this.easing = NO_EASING
    this.rows.add(lane, easing, this.kind, this, this.values, 0)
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
    const { channels } = page.batch.lane
    this.clock = clock ?? page.batch.lane.clock
    this.index = page.indices[row]
    this.slot = page.authors[row * 2]
    this.step = page.authors[row * 2 + 1]
    this.start = page.timing[row * 2]
    this.rate = page.timing[row * 2 + 1]
    this.easing = page.easingOf(row)
    this.kind = page.batch.kind
    for (let i = 0, kept = 0; i < channels.length; i++) {
      if (channels[i].claims.mark === mark) continue
      this.lane = (this.lane ?? this.clock.emptyLane).with(channels[i])
      this.values[kept++] = page.values[row * page.stride + i * 2]
      this.values[kept++] = page.values[row * page.stride + i * 2 + 1]
    }
    this.rows.remove(claim)
    if (!this.lane) this.easing = NO_EASING
  }
}
