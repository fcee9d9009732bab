// The ways to get from key to key. Each samples many playheads at once, into `width` numbers for each.
import { angleBetween, normalize, opposes } from '../math/quaternion'
import { register } from '../math/register'
import { sinAt, sinc } from '../math/trigonometry'

export interface Curve {
  sample(count: number, keys: Int32Array, shares: Float64Array, out: Float64Array, at: number): void
}

/** Straight lines, or with `isStepped`, level ones. */
export class Lines implements Curve {
  /** A value and its change up to the next key, for each field of each key. */
  private readonly terms: Float64Array

  constructor(
    values: Float64Array,
    private readonly width: number,
    isStepped: boolean,
  ) {
    this.terms = new Float64Array(values.length * 2)
    for (const [i, value] of values.entries()) {
      this.terms[i * 2] = value
      if (!isStepped && i + width < values.length) this.terms[i * 2 + 1] = values[i + width] - value
    }
  }

  sample(count: number, keys: Int32Array, shares: Float64Array, out: Float64Array, at: number): void {
    const { terms, width } = this
    for (let i = 0, to = at; i < count; i++) {
      const share = shares[i]
      let from = keys[i] * width * 2
      const end = to + width
      // Each turn of a loop checks its arrays afresh.
      for (; to + 2 < end; to += 3, from += 6) {
        out[to] = terms[from] + terms[from + 1] * share
        out[to + 1] = terms[from + 2] + terms[from + 3] * share
        out[to + 2] = terms[from + 4] + terms[from + 5] * share
      }
      for (; to < end; to++, from += 2) out[to] = terms[from] + terms[from + 1] * share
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
    private readonly width: number,
    times: Float64Array | undefined,
    private readonly isRotation: boolean,
  ) {
    const count = values.length / 3
    this.terms = new Float64Array(count * 4)
    for (let i = 0; i < count; i++) {
      const key = Math.floor(i / width)
      const at = i + (key * 2 + 1) * width
      const start = values[at]
      this.terms[i * 4] = start
      if (i + width >= count) continue
      const [leaving, arriving, end] = [values[at + width], values[at + 2 * width], values[at + 3 * width]]
      const first = times ? leaving * (times[key + 1] - times[key]) : 3 * (leaving - start)
      const last = times ? arriving * (times[key + 1] - times[key]) : 3 * (end - arriving)
      this.terms.set(
        [first, 3 * (end - start) - 2 * first - last, first + last - 2 * (end - start)],
        i * 4 + 1,
      )
    }
  }

  sample(count: number, keys: Int32Array, shares: Float64Array, out: Float64Array, at: number): void {
    const { terms, width } = this
    for (let i = 0, to = at; i < count; i++) {
      const t = shares[i]
      let from = keys[i] * width * 4
      for (const end = to + width; to < end; to++, from += 4) {
        out[to] = ((terms[from + 3] * t + terms[from + 2]) * t + terms[from + 1]) * t + terms[from]
      }
      if (this.isRotation) normalize(out, to - 4)
    }
  }
}

/** For each key: its quaternion, the next one on its own side of the sphere, their angle, and 1 / its sinc. */
const ARC = 10

/** The shortest arcs between unit quaternions. */
export class Arcs implements Curve {
  private readonly arcs: Float64Array

  constructor(values: Float64Array) {
    this.arcs = new Float64Array((values.length / 4) * ARC)
    for (let from = 0, at = 0; from < values.length; from += 4, at += ARC) {
      const to = Math.min(from + 4, values.length - 4)
      const sign = opposes(values, from, values, to) ? -1 : 1
      const angle = angleBetween(values, from, values, to)
      const next = values.slice(to, to + 4).map((value) => value * sign)
      this.arcs.set([...values.subarray(from, from + 4), ...next, angle, 1 / sinc(angle)], at)
    }
  }

  sample(count: number, keys: Int32Array, shares: Float64Array, out: Float64Array, at: number): void {
    const { arcs } = this
    for (let i = 0, to = at; i < count; i++, to += 4) {
      const from = keys[i] * ARC
      const t = shares[i]
      const angle = arcs[from + 8]
      let first = t === 0 ? 1 : (1 - t) * sinc((1 - t) * angle) * arcs[from + 9]
      let second = t * sinc(t * angle) * arcs[from + 9]
      // An ease may overshoot the series' range.
      if (Math.abs(t - 0.5) * angle > 1) {
        register[0] = (1 - t) * angle
        register[1] = t * angle
        sinAt(register, 0)
        sinAt(register, 1)
        first = (register[0] * arcs[from + 9]) / angle
        second = (register[1] * arcs[from + 9]) / angle
      }
      out[to] = arcs[from] * first + arcs[from + 4] * second
      out[to + 1] = arcs[from + 1] * first + arcs[from + 5] * second
      out[to + 2] = arcs[from + 2] * first + arcs[from + 6] * second
      out[to + 3] = arcs[from + 3] * first + arcs[from + 7] * second
    }
  }
}
