import { MOMENT } from '../base/time'
import type { Easing } from '../eases/ease'
import type { Field } from '../fields/field'
import { Cursor, WHOLE } from './cursor'
import type { Curve, Lanes } from './curves'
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
export interface Part extends Lanes {
  /** The place of its first field among the clip's. */
  readonly first: number
  readonly channel: KeyChannel
}

let made = 0

export class Keyframes implements ClipData {
  declare readonly [brand]: true
  /** Orders the clips of a blend, so that the order of playing does not. */
  readonly id = made++
  readonly fields: readonly Field[]
  readonly parts: readonly Part[]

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
      for (let lane = 0; lane < channel.fields.length; lane += width, first += width)
        parts.push({ lane, width, first, channel })
    }
    this.parts = parts
    this.fields = channels.flatMap((channel) => channel.fields)
  }

  /** Every field's value at a time of the keys. An ease of the game's may throw. */
  poseAt(time: number, loops: boolean): Float64Array {
    const pose = new Float64Array(this.fields.length)
    const cursor = new Cursor()
    cursor.count = 1
    cursor.times[0] = time
    for (const part of this.parts) samplePart(part, loops, cursor, pose, part.first)
    return pose
  }
}

/** Puts a part's values at the time of a cursor of one playhead into `out`. An ease of the game's may throw. */
export function samplePart(part: Part, loops: boolean, cursor: Cursor, out: Float64Array, at: number): void {
  const { channel } = part
  channel.keyTimes.find(cursor)
  if (channel.easings) ease(channel, cursor, 0)
  out[at] = 0
  const curve = loops ? channel.loopCurve : channel.curve
  curve.sample(cursor, part, WHOLE, 0, out, at)
}

/** Bends one playhead's progress by the ease of its key. */
export function ease(
  { keyTimes: { given }, easings }: KeyChannel,
  { times, keys, progress }: Cursor,
  i: number,
): void {
  const key = keys[i]
  if (!easings || key === given.length - 1 || times[i] + MOMENT < given[key]) return
  if (easings[key].jumps) progress[i] = Math.min(progress[i] + MOMENT / (given[key + 1] - given[key]), 1)
  easings[key].apply(progress, i)
}
