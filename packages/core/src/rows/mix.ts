import { CHUNK } from '@bitecs-tween/kernel'
import type { Easing } from '../eases/ease'
import type { Claims } from '../fields/claims'
import { lineThrough } from './line'
import { checkValue, type Motion, type MotionRows } from './motion'
import { MOST_PARTS } from './outlet'
import type { Page } from './page'

const shares = /* @__PURE__ */ new Float64Array(CHUNK)
const sampled = /* @__PURE__ */ new Float64Array(CHUNK * MOST_PARTS)

/** Works out single values, for everything but the interpolation of a page. By itself it is one row of a line. */
export class Mix implements MotionRows<undefined> {
  /** The [from, to] of `alongLine`. */
  readonly values = new Float64Array(2)
  readonly shapes = []
  /** Progress going into an evaluation, and eased progress after it. */
  readonly share = new Float64Array(1)
  /** The input of `sample`. */
  time = Number.NaN
  /** Where the sampled row is heading. */
  goal = Number.NaN
  value = Number.NaN

  alongLine(easing: Easing): void {
    this.evaluate(lineThrough(this.values, 1, false), easing, this, 0, 0)
  }

  /** Sets `value` and `goal` to those that the row's field with `claims` has at `time`. */
  sample(page: Page, row: number, claims: Claims): void {
    const { time, share } = this
    share[0] = page.timing[row * 2 + 1] < 0 ? 0 : 1
    this.evaluateRow(page, row, claims)
    this.goal = this.value
    share[0] = time
    page.toProgress(row, share, 0)
    this.evaluateRow(page, row, claims)
  }

  /** Sets `value` to that of the row's field with `claims`, at the progress in `share`. */
  evaluateRow(page: Page, row: number, claims: Claims): void {
    this.evaluate(page.batch.motion, page.easingOf(row), page, row, page.partOf(row, claims))
  }

  /**
   * Sets `value` to that of one part of a row, at the progress in `share`. It is finite. May throw.
   * @param lands Whether the end of the row's step has come.
   */
  evaluate(motion: Motion, easing: Easing, rows: MotionRows<unknown>, row: number, part: number): void {
    easing.apply(this.share, 0)
    shares[row] = this.share[0]
    motion.run(rows, row, row + 1, shares, sampled)
    checkValue(sampled, row * motion.width + part)
    this.value = sampled[row * motion.width + part]
  }
}

/** Sets `mix.value` to one part of a lone row, once its step has ended. */
export function evaluateEnd(
  mix: Mix,
  motion: Motion,
  easing: Easing,
  row: MotionRows<unknown>,
  part: number,
): void {
  shares[0] = 1
  easing.apply(shares, 0)
  if (motion.land) motion.land(row, shares, sampled)
  else motion.run(row, 0, 1, shares, sampled)
  checkValue(sampled, part)
  mix.value = sampled[part]
}
