// The ways between two colours. Each is mixed premultiplied, as in CSS: it counts for as much as it shows.
import { Motion, type MotionRows } from '../rows/motion'
import { type ColorSpace, leaveSpace, toLinear } from './color-spaces'

/** r, g, b and perhaps a fields that are mixed as they are. Its numbers are two alphas, and each field's start, goal and most. */
export class Rgb extends Motion<undefined> {
  run(
    { values }: MotionRows<undefined>,
    first: number,
    end: number,
    shares: Float64Array,
    out: Float64Array,
  ): void {
    const { width, size } = this
    for (let row = first; row < end; row++) {
      const t = shares[row]
      const before = values[row * size]
      const after = values[row * size + 1]
      const alpha = before + (after - before) * t
      const share = before !== after && alpha > 0 ? (t * after) / alpha : t
      for (let part = 0, at = row * size + 2; part < width; part++, at += 3) {
        const start = values[at]
        const goal = values[at + 1]
        const value = Math.min(Math.max(start + (goal - start) * (part < 3 ? share : t), 0), values[at + 2])
        out[row * width + part] = t === 1 ? goal : t === 0 ? start : value
      }
    }
  }
}

/** The numbers that rows of the other colours begin with. */
export enum Own {
  /** r, g, b and a, in the space that they are mixed in. */
  From = 0,
  To = 4,
  /** For each field: its exact start and goal, its value for full strength, and the most that it gets. */
  Fields = 8,
}

export const EACH = 4

const mixed = /* @__PURE__ */ new Float64Array(4)

abstract class ColorMix extends Motion<undefined> {
  constructor(
    width: number,
    private readonly space: ColorSpace,
  ) {
    super(width, Own.Fields + width * EACH)
  }

  run(
    { values }: MotionRows<undefined>,
    first: number,
    end: number,
    shares: Float64Array,
    out: Float64Array,
  ): void {
    const { width, size } = this
    for (let row = first; row < end; row++) {
      const at = row * size
      const t = shares[row]
      if (t === 0 || t === 1) {
        for (let part = 0; part < width; part++)
          out[row * width + part] = values[at + Own.Fields + part * EACH + (t | 0)]
        continue
      }
      const before = values[at + Own.From + 3]
      const after = values[at + Own.To + 3]
      mixed[3] = before + (after - before) * t
      const share = before !== after && mixed[3] > 0 ? (t * after) / mixed[3] : t
      for (let k = 0; k < 3; k++)
        mixed[k] = values[at + k] + (values[at + Own.To + k] - values[at + k]) * share
      leaveSpace(this.space, mixed)
      this.express(values, at + Own.Fields, out, row * width)
    }
  }

  /** Turns `mixed`, which is in sRGB, into the values of the fields whose numbers begin at `at`. */
  protected abstract express(values: Float64Array, at: number, out: Float64Array, to: number): void
}

/** r, g, b and perhaps a, each in a field of its own. */
export class ColorChannels extends ColorMix {
  /** How many of the fields hold linear light. */
  linear = 0

  protected express(values: Float64Array, at: number, out: Float64Array, to: number): void {
    for (let part = 0, own = at; part < this.width; part++, own += EACH) {
      if (part < this.linear) toLinear(mixed, part)
      out[to + part] = Math.min(Math.max(mixed[part] * values[own + 2], 0), values[own + 3])
    }
  }
}

/** For r, g, b and a: its place in a packed integer, in bits. */
export type Layout = readonly number[]

export function unpack(packed: number, layout: Layout): number[] {
  return [0, 1, 2, 3].map((channel) =>
    channel < layout.length ? ((packed >>> layout[channel]) & 255) / 255 : 1,
  )
}

export function pack(color: readonly number[], layout: Layout): number {
  return (
    layout.reduce((packed, place, channel) => packed | (Math.round(color[channel] * 255) << place), 0) >>> 0
  )
}

/** A whole colour in one integer. In place of full strength, it has 1 if the column is signed. */
export class Packed extends ColorMix {
  layout: Layout = []

  protected express(values: Float64Array, at: number, out: Float64Array, to: number): void {
    const { layout } = this
    let packed = 0
    for (let k = 0; k < layout.length; k++)
      packed |= Math.round(Math.min(Math.max(mixed[k], 0), 1) * 255) << layout[k]
    out[to] = values[at + 2] === 1 ? packed : packed >>> 0
  }
}
