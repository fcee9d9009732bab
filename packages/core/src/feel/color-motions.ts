// The ways between two colours. Each is mixed premultiplied, as in CSS: it counts for as much as it shows.

import { CHUNK } from '@bitecs-tween/kernel'
import { round } from '../math/round'
import type { MotionRows } from '../rows/motion'
import { type ColorSpace, leaveSpace, toLinear } from './color-spaces'
import { ShapedMotion } from './shaped-motion'

/** r, g, b and perhaps a fields that are mixed as they are. Its numbers are two alphas, and each field's start, goal and most. */
export class Rgb extends ShapedMotion<undefined> {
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

/** For each row of a run: its r, g and b, and its alpha. */
const mixed = /* @__PURE__ */ new Float64Array(CHUNK * 3)
const alphas = /* @__PURE__ */ new Float64Array(CHUNK)

abstract class ColorMix extends ShapedMotion<undefined> {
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
    for (let i = 0, at = first * size; i < end - first; i++, at += size) {
      const t = shares[first + i]
      const before = values[at + Own.From + 3]
      const after = values[at + Own.To + 3]
      const alpha = before + (after - before) * t
      const share = before !== after && alpha > 0 ? (t * after) / alpha : t
      const r = values[at + Own.From]
      const g = values[at + Own.From + 1]
      const b = values[at + Own.From + 2]
      alphas[i] = alpha
      mixed[i * 3] = r + (values[at + Own.To] - r) * share
      mixed[i * 3 + 1] = g + (values[at + Own.To + 1] - g) * share
      mixed[i * 3 + 2] = b + (values[at + Own.To + 2] - b) * share
    }
    leaveSpace(this.space, mixed, end - first)
    this.express(values, first, end, out)
    for (let row = first; row < end; row++) {
      const t = shares[row]
      for (let part = 0; (t === 0 || t === 1) && part < width; part++)
        out[row * width + part] = values[row * size + Own.Fields + part * EACH + (t | 0)]
    }
  }

  /** Turns `mixed`, which is in sRGB, and `alphas` into the values of the rows' fields. */
  protected abstract express(values: Float64Array, first: number, end: number, out: Float64Array): void
}

/** r, g, b and perhaps a, each in a field of its own. */
export class ColorChannels extends ColorMix {
  /** How many of the fields hold linear light. */
  linear = 0

  protected express(values: Float64Array, first: number, end: number, out: Float64Array): void {
    const { width, size } = this
    for (let i = 0; i < (end - first) * this.linear; i++) toLinear(mixed, i)
    for (let part = 0; part < width; part++) {
      const channels = part < 3 ? mixed : alphas
      const step = part < 3 ? 3 : 1
      let own = first * size + Own.Fields + part * EACH
      for (
        let from = part % 3, to = first * width + part;
        to < end * width;
        from += step, to += width, own += size
      ) {
        const value = channels[from] * values[own + 2]
        const most = values[own + 3]
        out[to] = value > 0 && value < most ? value : value > 0 ? most : 0
      }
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
  return layout.reduce((packed, place, channel) => packed | (byteOf(color[channel]) << place), 0) >>> 0
}

export function byteOf(channel: number): number {
  return channel > 0 ? (channel < 1 ? round(channel * 255) | 0 : 255) : 0
}

/** A whole colour in one integer. In place of full strength, it has 1 if the column is signed. */
export class Packed extends ColorMix {
  layout: Layout = []

  protected express(values: Float64Array, first: number, end: number, out: Float64Array): void {
    const { layout, size } = this
    const r = layout[0]
    const g = layout[1]
    const b = layout[2]
    for (let row = first, i = 0; row < end; row++, i++) {
      let packed =
        (byteOf(mixed[i * 3]) << r) | (byteOf(mixed[i * 3 + 1]) << g) | (byteOf(mixed[i * 3 + 2]) << b)
      if (layout.length > 3) packed |= byteOf(alphas[i]) << layout[3]
      out[row] = values[row * size + Own.Fields + 2] === 1 ? packed : packed >>> 0
    }
  }
}
