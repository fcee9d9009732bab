import type { Easing } from '../eases/ease'
import { type ColorSpace, enterSpace, leaveSpace, toLinear } from './color-spaces'
import { Shape } from './shape'

const mixed = /* @__PURE__ */ new Float64Array(4)

/** The way between two colours, each r, g, b and a from 0 to 1. */
abstract class ColorShape extends Shape {
  private readonly from: Float64Array
  private readonly to: Float64Array

  /** @param ends The field's own exact values. */
  constructor(
    ease: Easing,
    private readonly space: ColorSpace,
    colors: readonly ArrayLike<number>[],
    private readonly ends: readonly number[],
  ) {
    super(ease)
    this.accumulates = false
    this.from = Float64Array.from(colors[0])
    this.to = Float64Array.from(colors[1])
    enterSpace(space, this.from)
    enterSpace(space, this.to)
  }

  find(values: Float64Array, i: number): void {
    const { from, to } = this
    const t = values[i]
    mixed[3] = from[3] + (to[3] - from[3]) * t
    // Premultiplied, as in CSS: each colour counts for as much as it shows.
    const share = from[3] !== to[3] && mixed[3] > 0 ? (t * to[3]) / mixed[3] : t
    for (let k = 0; k < 3; k++) mixed[k] = from[k] + (to[k] - from[k]) * share
    if (t === 0 || t === 1) values[i] = this.ends[t | 0]
    else this.express(this.space, values, i)
  }

  /** Turns `mixed` into the field's value. */
  protected abstract express(space: ColorSpace, values: Float64Array, i: number): void
}

/** One of r, g, b and a in a field of its own. */
export class ChannelShape extends ColorShape {
  channel = 0
  /** The field's value for full strength, and the most that it gets. */
  full = Number.NaN
  most = Number.NaN
  /** Whether the field holds linear light. */
  isLinear = false

  protected express(space: ColorSpace, values: Float64Array, i: number): void {
    const { channel } = this
    if (channel < 3) leaveSpace(space, mixed, channel, channel + 1)
    if (this.isLinear) toLinear(mixed, channel)
    values[i] = Math.min(Math.max(mixed[channel] * this.full, 0), this.most)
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

/** A whole colour in one integer. */
export class PackedShape extends ColorShape {
  layout: Layout = []
  isSigned = false

  protected express(space: ColorSpace, values: Float64Array, i: number): void {
    const { layout } = this
    leaveSpace(space, mixed, 0, 3)
    let packed = 0
    for (let k = 0; k < layout.length; k++)
      packed |= Math.round(Math.min(Math.max(mixed[k], 0), 1) * 255) << layout[k]
    values[i] = this.isSigned ? packed : packed >>> 0
  }
}
