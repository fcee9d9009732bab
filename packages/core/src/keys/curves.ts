// The ways to get from key to key. Each samples many playheads at once, into as many numbers for each as it is asked for.
import { ARC_REACH, type ArcTable } from '@bitecs-tween/kernel'
import { dot, normalize, opposes } from '../math/quaternion'
import { register } from '../math/register'
import { angleAt, sinAt } from '../math/trigonometry'
import type { Cursor } from './cursor'

/** Some neighbouring fields of a channel. */
export interface Lanes {
  /** The place of the first among the channel's. */
  readonly lane: number
  readonly width: number
}

export interface Curve {
  /**
   * For each playhead that has a share, adds that share of its numbers to `out`. A rotation is put there whole.
   * @param first Where the shares begin.
   * @param at Where the first playhead's values go.
   */
  sample(
    cursor: Cursor,
    lanes: Lanes,
    shares: Float64Array,
    first: number,
    out: Float64Array,
    at: number,
  ): void
}

/** Straight lines, or with `isStepped`, level ones. */
export class Lines implements Curve {
  /** A value and its change up to the next key, for each field of each key. */
  private readonly terms: Float64Array

  constructor(
    values: Float64Array,
    private readonly fields: number,
    isStepped: boolean,
  ) {
    this.terms = new Float64Array(values.length * 2)
    for (const [i, value] of values.entries()) {
      this.terms[i * 2] = value
      if (!isStepped && i + fields < values.length) this.terms[i * 2 + 1] = values[i + fields] - value
    }
  }

  sample(
    { count, keys, progress }: Cursor,
    { lane, width }: Lanes,
    shares: Float64Array,
    first: number,
    out: Float64Array,
    at: number,
  ): void {
    const { terms, fields } = this
    for (let i = 0; i < count; i++) {
      const share = shares[first + i]
      if (share === 0) continue
      const t = progress[i]
      let from = (keys[i] * fields + lane) * 2
      let to = at + i * width
      const end = to + width
      // Each turn of a loop checks its arrays afresh.
      for (; to + 2 < end; to += 3, from += 6) {
        out[to] += share * (terms[from] + terms[from + 1] * t)
        out[to + 1] += share * (terms[from + 2] + terms[from + 3] * t)
        out[to + 2] += share * (terms[from + 4] + terms[from + 5] * t)
      }
      for (; to < end; to++, from += 2) out[to] += share * (terms[from] + terms[from + 1] * t)
    }
  }
}

/** Cubic curves, from [in, value, out] for each key. */
export class Cubics implements Curve {
  /** A polynomial's four coefficients for each field of each key. */
  private readonly terms: Float64Array

  /** @param times Given if the ins and outs are slopes per second, and not control values. */
  constructor(
    values: Float64Array,
    private readonly fields: number,
    times: Float64Array | undefined,
    private readonly isRotation: boolean,
  ) {
    const count = values.length / 3
    this.terms = new Float64Array(count * 4)
    for (let i = 0; i < count; i++) {
      const key = Math.floor(i / fields)
      const at = i + (key * 2 + 1) * fields
      const start = values[at]
      this.terms[i * 4] = start
      if (i + fields >= count) continue
      const [leaving, arriving, end] = [values[at + fields], values[at + 2 * fields], values[at + 3 * fields]]
      const first = times ? leaving * (times[key + 1] - times[key]) : 3 * (leaving - start)
      const last = times ? arriving * (times[key + 1] - times[key]) : 3 * (end - arriving)
      this.terms.set(
        [first, 3 * (end - start) - 2 * first - last, first + last - 2 * (end - start)],
        i * 4 + 1,
      )
    }
  }

  sample(
    { count, keys, progress }: Cursor,
    { lane, width }: Lanes,
    shares: Float64Array,
    first: number,
    out: Float64Array,
    at: number,
  ): void {
    const { terms, fields, isRotation } = this
    for (let i = 0; i < count; i++) {
      const share = shares[first + i]
      if (share === 0) continue
      const t = progress[i]
      let from = (keys[i] * fields + lane) * 4
      let to = at + i * width
      for (const end = to + width; to < end; to++, from += 4) {
        const value = ((terms[from + 3] * t + terms[from + 2]) * t + terms[from + 1]) * t + terms[from]
        out[to] = isRotation ? value : out[to] + share * value
      }
      if (isRotation) normalize(out, to - 4)
    }
  }
}

/** For each key: its quaternion, the unit one at a right angle on the way to the next, and half the angle to that. */
const ARC = 9

/** The shortest arcs between unit quaternions, or with `isStepped`, none. */
export class Arcs implements Curve, ArcTable {
  readonly arcs: Float64Array
  address = 0
  epoch = 0

  constructor(values: Float64Array, isStepped: boolean) {
    const arcs = new Float64Array((values.length / 4) * ARC)
    this.arcs = arcs
    for (let from = 0, at = 0; from < values.length; from += 4, at += ARC) {
      const to = from + 4
      for (let k = 0; k < 4; k++) arcs[at + k] = values[from + k]
      if (isStepped || to === values.length) continue
      const sign = opposes(values, from, values, to) ? -1 : 1
      const cosine = sign * dot(values, from, values, to)
      for (let k = 0; k < 4; k++) arcs[at + 4 + k] = sign * values[to + k] - cosine * values[from + k]
      const sine = Math.sqrt(dot(arcs, at + 4, arcs, at + 4))
      // What rounding leaves between equal keys has no direction.
      if (sine < 1e-15) continue
      for (let k = 4; k < 8; k++) arcs[at + k] /= sine
      register[0] = cosine
      register[1] = sine
      angleAt(register, 0)
      arcs[at + 8] = register[0] / 2
    }
  }

  sample(
    { count, keys, progress }: Cursor,
    _lanes: Lanes,
    shares: Float64Array,
    first: number,
    out: Float64Array,
    at: number,
  ): void {
    const { arcs } = this
    for (let i = 0, to = at; i < count; i++, to += 4) {
      if (shares[first + i] === 0) continue
      const from = Math.imul(keys[i], ARC)
      // Half the angle is at most π/4, where one short series and a root give both the sine and the cosine.
      const half = progress[i] * arcs[from + 8]
      const h2 = half * half
      const h4 = h2 * h2
      // In pairs, which do not wait for each other.
      const high = 1 / 120 - h2 * (1 / 5040) + h4 * (1 / 362880 - h2 * (1 / 39916800) + h4 * (1 / 6227020800))
      const sine = half * (1 - h2 * (1 / 6) + h4 * high)
      const squared = sine * sine
      let along = 1 - 2 * squared
      let across = 2 * sine * Math.sqrt(1 - squared)
      // An ease may overshoot the series' range.
      if (h2 > ARC_REACH) {
        register[0] = Math.PI / 2 - 2 * half
        register[1] = 2 * half
        sinAt(register, 0)
        sinAt(register, 1)
        along = register[0]
        across = register[1]
      }
      const x = arcs[from] * along + arcs[from + 4] * across
      const y = arcs[from + 1] * along + arcs[from + 5] * across
      const z = arcs[from + 2] * along + arcs[from + 6] * across
      const w = arcs[from + 3] * along + arcs[from + 7] * across
      out[to] = x
      out[to + 1] = y
      out[to + 2] = z
      out[to + 3] = w
    }
  }
}
