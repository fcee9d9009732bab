import type { SimdKernel } from '@bitecs-tween/kernel'
import { Motion, type MotionRows } from './motion'
import type { Outlet, WrittenRows } from './outlet'
import { writeLines } from './write-lines'

/** Moves each field straight from one number to another. A row has a [from, to] pair for each. */
export class Line extends Motion<undefined> {
  constructor(width: number, isCompact = false) {
    super(width, width * 2)
    this.isCompact = isCompact
  }

  /** It is exact at the end and copes with ends that are too far apart to subtract. */
  run(
    { values }: MotionRows<undefined>,
    first: number,
    end: number,
    shares: Float64Array,
    out: Float64Array,
  ): void {
    const { width } = this
    for (let row = first; row < end; row++) {
      const share = shares[row]
      for (let at = row * width; at < (row + 1) * width; at++) {
        const from = values[at * 2]
        const to = values[at * 2 + 1]
        const value = share === 1 ? to : from + (to - from) * share
        out[at] = Number.isFinite(value) ? value : (from / 2 + (to / 2 - from / 2) * share) * 2
      }
    }
  }

  /** Values so large are checked one by one. */
  write(_rows: WrittenRows, _shares: Float64Array, _outlet: Outlet): boolean {
    return false
  }
}

/** A line whose values cannot overflow. Working each out as it is written spares a pass through memory. */
class ShortLine extends Line {
  override write(rows: WrittenRows, shares: Float64Array, outlet: Outlet): boolean {
    if (!outlet.write) writeLines(rows, shares, this.size)
    else if (!this.isCompact) return false
    else {
      const kernel = outlet.kernel as SimdKernel
      kernel.compactNumbers.set(rows.values)
      outlet.write(kernel.loops.writeLines, rows, this.size * 4)
    }
    return true
  }
}

/** Beyond this, an overshoot could overflow a Float32. */
const HUGE = 1e30

/** By width, up to `WIDEST`. */
export const LINES = /* @__PURE__ */ [0, 1, 2, 3, 4].map((width) => new Line(width))
const SHORT_LINES = /* @__PURE__ */ LINES.map(({ width }) => new ShortLine(width))

const COMPACT_LINES = /* @__PURE__ */ LINES.map(({ width }) => new ShortLine(width, true))

/**
 * The motion for a row of so many [from, to] pairs.
 * @param isFloat32 Whether all its fields are, so that their ends need be no finer.
 */
export function lineThrough(ends: Float64Array, width: number, isFloat32: boolean): Line {
  let sum = 0
  for (let i = 0; i < width * 2; i += 2) sum += Math.abs(ends[i]) + Math.abs(ends[i + 1])
  return (sum < HUGE ? (isFloat32 ? COMPACT_LINES : SHORT_LINES) : LINES)[width]
}
