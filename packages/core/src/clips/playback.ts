import { MOMENT } from '../base/time'
import type { Cursor } from '../keys/cursor'
import type { Keyframes } from '../keys/keyframes'
import { type MaskWeights, readMask } from '../rigs/mask'
import type { ClipOptions } from './clip-options'
import { type RootMotion, readRootMotion } from './root-motion'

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
  readonly rootMotion: Required<RootMotion> | undefined
  /** The pose that an additive clip's values are offsets from. */
  readonly reference: Float64Array | undefined

  constructor(
    readonly keyframes: Keyframes,
    options: ClipOptions,
  ) {
    const {
      mode = 'once',
      duration,
      priority,
      fadeIn,
      fadeOut,
      crossFade,
      additive,
      reference,
      mask,
    } = options
    this.pass = duration ?? keyframes.duration
    this.mode = Math.min(MODES.indexOf(mode), this.pass > 2 * MOMENT ? Mode.PingPong : Mode.Hold)
    this.priority = priority ?? 0
    this.fadeIn = fadeIn ?? 0
    this.crossFade = crossFade
    this.fadeOut = fadeOut ?? 0
    this.isAdditive = additive ?? keyframes.isAdditive
    this.mask = mask === undefined ? undefined : readMask(mask)
    this.rootMotion = options.rootMotion === undefined ? undefined : readRootMotion(options.rootMotion)
    this.reference =
      reference === undefined ? undefined : keyframes.poseAt(reference, this.mode === Mode.Loop)
  }

  /** The seconds after which a loop or a ping-pong is as it was. */
  get cycle(): number {
    return this.mode === Mode.PingPong ? 2 * this.pass : this.pass
  }

  /** Turns a cursor's times since the start into times of the keys, each for a pass of its own length. */
  toKeyTimes({ count, times }: Cursor, passes: Float64Array): void {
    const { mode } = this
    const { duration } = this.keyframes
    for (let i = 0; i < count; i++) {
      const pass = passes[i]
      const cycle = mode === Mode.PingPong ? 2 * pass : pass
      let time = times[i]
      if (mode >= Mode.Loop) time -= Math.floor((time + MOMENT) / cycle) * cycle
      if (mode === Mode.PingPong && time > pass) time = cycle - time
      times[i] = time >= pass ? duration : time > 0 ? time * (duration / pass) : 0
    }
  }

  /** Whether another has the same rank, and the same values at the same share of a pass. */
  isLike({ priority, keyframes, mode, isAdditive, reference }: Playback): boolean {
    const own = this.reference
    return (
      priority === this.priority &&
      keyframes === this.keyframes &&
      mode === this.mode &&
      isAdditive === this.isAdditive &&
      (own === reference || own?.every((value, i) => value === reference?.[i]) === true)
    )
  }
}
