import { MOMENT } from '../base/time'
import { CustomEasing } from '../eases/custom'
import type { Easing } from '../eases/ease'
import type { Field } from '../fields/field'
import type { Curve } from './curves'
import type { KeyTimes } from './key-times'

declare const brand: unique symbol

/**
 * Keys that any number of entities, in any worlds, play with playheads of their own.
 *
 * @example
 * const looping = (keys: ClipData) => clip(keys, { mode: 'loop' })
 */
export interface ClipData {
  readonly [brand]: true
  readonly name: string | undefined
  /** In seconds. */
  readonly duration: number
}

/** A checked channel. */
export interface KeyChannel {
  /** How errors name it. */
  readonly label: string
  readonly fields: readonly Field[]
  readonly keyTimes: KeyTimes
  readonly curve: Curve
  /** For the mode `loop`. It is mostly the same. */
  readonly loopCurve: Curve
  /** One for each key. */
  readonly easings: readonly Easing[] | undefined
  readonly isRotation: boolean
  readonly isAbsolute: boolean
}

/** Fields that blend as one value: a number, or the four of a rotation. */
export interface Part {
  /** The place of its first field among the clip's. */
  readonly first: number
  readonly width: number
  readonly channel: KeyChannel
}

const keys = /* @__PURE__ */ new Int32Array(1)
const shares = /* @__PURE__ */ new Float64Array(1)
const time = /* @__PURE__ */ new Float64Array(1)
let made = 0

export class Keyframes implements ClipData {
  declare readonly [brand]: true
  /** Orders the clips of a blend, so that the order of playing does not. */
  readonly id = made++
  readonly fields: readonly Field[]
  readonly parts: readonly Part[]
  /** Whether it has an ease function. */
  readonly runsGameCode: boolean

  constructor(
    readonly name: string | undefined,
    readonly duration: number,
    readonly channels: readonly KeyChannel[],
    readonly isAdditive: boolean,
    readonly skipsMissing: boolean,
  ) {
    const parts: Part[] = []
    let first = 0
    for (const channel of channels) {
      const width = channel.isRotation ? 4 : 1
      for (const end = first + channel.fields.length; first < end; first += width)
        parts.push({ first, width, channel })
    }
    this.parts = parts
    this.runsGameCode = channels.some(({ easings }) =>
      easings?.some((easing) => easing instanceof CustomEasing),
    )
    this.fields = channels.flatMap((channel) => channel.fields)
  }

  /** Fills `out` with every field's value at `playhead.keyTime`. An ease of the game's may throw. */
  sample(playhead: { keyTime: number }, loops: boolean, out: Float64Array): void {
    for (let i = 0, at = 0; i < this.channels.length; i++) {
      const channel = this.channels[i]
      time[0] = playhead.keyTime
      channel.keyTimes.find(1, time, keys, shares)
      const key = keys[0]
      if (channel.easings) easeShares(channel, 1, time, keys, shares)
      // The game's ease may have sampled another clip.
      keys[0] = key
      const curve = loops ? channel.loopCurve : channel.curve
      curve.sample(1, keys, shares, out, at)
      at += channel.fields.length
    }
  }
}

/** Bends the shares that `KeyTimes.find` gave by the eases of their keys. */
export function easeShares(
  { keyTimes: { given }, easings }: KeyChannel,
  count: number,
  times: Float64Array,
  keys: Int32Array,
  shares: Float64Array,
): void {
  for (let i = 0; easings && i < count; i++) {
    const key = keys[i]
    if (key === given.length - 1 || times[i] + MOMENT < given[key]) continue
    if (easings[key].jumps) shares[i] = Math.min(shares[i] + MOMENT / (given[key + 1] - given[key]), 1)
    easings[key].apply(shares, i)
  }
}
