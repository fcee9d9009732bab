import { MOMENT } from '../base/time'
import type { ClipOptions } from './clip-options'
import type { Keyframes } from './keyframes'
import { type MaskWeights, readMask } from './mask'

export enum Mode {
  Once = 0,
  Hold = 1,
  Loop = 2,
  PingPong = 3,
}

export const MODES = ['once', 'hold', 'loop', 'pingPong']

/** How keys are played: all that is the same for every entity. */
export class Playback {
  readonly mode: Mode
  /** The seconds of one pass through the keys. */
  readonly pass: number
  readonly priority: number
  readonly fadeIn: number
  readonly fadeOut: number
  /** By the clock, as the fade-outs of those that it replaces are. */
  readonly crossFade: number | undefined
  readonly isAdditive: boolean
  readonly mask: MaskWeights | undefined
  /** The pose that an additive clip's values are offsets from. */
  readonly reference: Float64Array | undefined = undefined

  constructor(
    readonly keyframes: Keyframes,
    { mode = 'once', duration, priority, fadeIn, fadeOut, crossFade, additive, reference, mask }: ClipOptions,
  ) {
    this.pass = duration ?? keyframes.duration
    this.mode = Math.min(MODES.indexOf(mode), this.pass > 2 * MOMENT ? Mode.PingPong : Mode.Hold)
    this.priority = priority ?? 0
    this.fadeIn = fadeIn ?? 0
    this.crossFade = crossFade
    this.fadeOut = fadeOut ?? 0
    this.isAdditive = additive ?? keyframes.isAdditive
    this.mask = mask === undefined ? undefined : readMask(mask)
    if (reference === undefined) return
    this.reference = new Float64Array(keyframes.fields.length)
    keyframes.sample({ keyTime: reference }, this.mode === Mode.Loop, this.reference)
  }

  /** The seconds after which a loop or a ping-pong is as it was. */
  get cycle(): number {
    return this.mode === Mode.PingPong ? 2 * this.pass : this.pass
  }

  /** Turns `count` times since the clip's start into times of its keys. */
  toKeyTimes(times: Float64Array, count: number): void {
    const { mode, pass, cycle } = this
    const { duration } = this.keyframes
    const scale = duration / pass
    for (let i = 0; i < count; i++) {
      let time = times[i]
      if (mode >= Mode.Loop) time -= Math.floor((time + MOMENT) / cycle) * cycle
      if (mode === Mode.PingPong && time > pass) time = cycle - time
      times[i] = time >= pass ? duration : time > 0 ? time * scale : 0
    }
  }

  /** Whether another has the same rank, and the same values at the same share of a pass. */
  isLike({ priority, keyframes, mode, pass }: Playback): boolean {
    const isScaled = pass === this.pass || Math.min(pass, this.pass) > 2 * MOMENT
    return isScaled && priority === this.priority && keyframes === this.keyframes && mode === this.mode
  }
}
