import { NO_EASING } from '../eases/built-in'
import type { Easing } from '../eases/ease'
import { type Channel, Kind } from '../fields/channel'
import type { Claims } from '../fields/claims'
import { Lane, WIDEST } from './lane'
import { type Rows, rowOf } from './rows'

/** Beyond this, an overshoot could overflow a Float32, so the row goes to the guarded loop. */
const HUGE = 1e30

/**
 * Gathers the fields of one step into as few rows as will hold them. Set the step's members,
 * then `from` and `to` before each `add`, and `flush` at the end.
 */
export class Draft {
  index = 0
  slot = 0
  step = 0
  start = Number.NaN
  rate = Number.NaN
  from = Number.NaN
  to = Number.NaN
  private lane: Lane | undefined = undefined
  private easing: Easing = NO_EASING
  private kind: Kind = Kind.Guarded
  private readonly values = new Float64Array(WIDEST * 2)

  constructor(private readonly rows: Rows) {}

  add(channel: Channel, easing: Easing): void {
    const kind = Math.abs(this.from) < HUGE && Math.abs(this.to) < HUGE ? channel.kind : Kind.Guarded
    if (easing !== this.easing || kind !== this.kind || this.lane?.channels.length === WIDEST) this.flush()
    this.lane = this.lane ? this.lane.with(channel) : Lane.of(channel)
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
    const claim = this.rows.add(lane, easing, this.kind, this.index)
    const { timing, authors, values, stride } = this.rows.pageOf(claim)
    const row = rowOf(claim)
    timing[row * 2] = this.start
    timing[row * 2 + 1] = this.rate
    authors[row * 2] = this.slot
    authors[row * 2 + 1] = this.step
    for (let i = 0; i < stride; i++) values[row * stride + i] = this.values[i]
  }

  /** Frees the fields of a row whose claims carry `mark`. Its other fields go on in a new row. */
  strip(claim: number, mark: Claims['mark']): void {
    const page = this.rows.pageOf(claim)
    const row = rowOf(claim)
    const { channels } = page.batch.lane
    this.index = page.indices[row]
    this.slot = page.authors[row * 2]
    this.step = page.authors[row * 2 + 1]
    this.start = page.timing[row * 2]
    this.rate = page.timing[row * 2 + 1]
    this.easing = page.easingOf(row)
    this.kind = page.batch.kind
    for (let i = 0, kept = 0; i < channels.length; i++) {
      if (channels[i].claims.mark === mark) continue
      this.lane = this.lane ? this.lane.with(channels[i]) : Lane.of(channels[i])
      this.values[kept++] = page.values[row * page.stride + i * 2]
      this.values[kept++] = page.values[row * page.stride + i * 2 + 1]
    }
    this.rows.remove(claim)
    if (this.lane) this.flush()
    else this.easing = NO_EASING
  }
}
