import type { Easing } from '../eases/ease'
import type { Claims } from '../fields/claims'
import { MOMENT } from '../world/time'
import type { MotionRows } from './motion'
import type { Page } from './page'

/** Works out single values, for everything but the interpolation of a page. */
export class Mix {
  from = Number.NaN
  to = Number.NaN
  /** Progress before `ease`, and eased progress after it. */
  readonly share = new Float64Array(1)
  /** The input of `sample`. */
  time = Number.NaN
  /** Where the sampled row is heading. */
  goal = Number.NaN
  value = Number.NaN

  /** Sets `value` from `from`, `to` and the progress in `share`. */
  ease(easing: Easing): void {
    easing.apply(this.share, 0)
    this.blend()
  }

  /** Sets `value` from `from`, `to` and the eased progress in `share`. It is finite, and exact at the ends. */
  blend(): void {
    const { from, to } = this
    const share = this.share[0]
    let value = share === 1 ? to : from + (to - from) * share
    if (!Number.isFinite(value)) value = (from / 2 + (to / 2 - from / 2) * share) * 2
    this.value = Number.isFinite(value) ? value : Math.sign(value) * Number.MAX_VALUE
  }

  /** Sets `value` and `goal` to those that the row's field with `claims` has at `time`. */
  sample(page: Page, row: number, claims: Claims): void {
    const { channels } = page.batch.lane
    let place = 0
    while (channels[place].claims !== claims) place++
    const rate = page.timing[row * 2 + 1]
    const progress = (this.time + (page.jumpsAt(row) ? MOMENT : 0) - page.timing[row * 2]) * rate
    this.share[0] = rate < 0 ? 0 : 1
    this.evaluate(page, row, place)
    this.goal = this.value
    this.share[0] = progress > 0 ? Math.min(progress, 1) : 0
    this.evaluate(page, row, place)
  }

  /** Sets `value` to that of a row's channel at the progress in `share`. */
  private evaluate(page: Page, row: number, place: number): void {
    const { motion, parts, stride } = page.batch
    if (motion) {
      motion.sample(page as MotionRows<unknown>, row, parts[place], this.share)
      this.value = this.share[0]
      return
    }
    this.from = page.values[row * stride + place * 2]
    this.to = page.values[row * stride + place * 2 + 1]
    this.ease(page.easingOf(row))
  }
}
