import { MOMENT, ROUNDING } from '../base/time'
import type { EaseFunction, Easing } from '../eases/ease'
import type { Field } from '../fields/field'

/** A time just short of 0. The steps that begin at 0 show their start values, and none has moved. */
export const AT_START = -ROUNDING

/** Where a time lies that is outside a step. */
export enum Phase {
  /** The field is as the step found it. */
  BeforeStart = 0,
  /** It shows the step's start value. */
  AtStart = 1,
  AfterEnd = 2,
}

/** A step as the time around an eased composite has it. */
export interface Frame {
  readonly elapsed: number
  readonly length: number
  /** From progress in that time to the step's own. */
  readonly curve: EaseFunction
  /** Puts an ease after that. */
  bend(easing: Easing): Easing
}

/** A question about any time in a tween, and where its answer lies: which step decides a field then? */
export class Probe {
  declare words: Float64Array
  declare field: Field | undefined
  /** All the field's names, if it has several in the tween. */
  declare aliases: readonly Field[] | undefined
  /** In the time of the node that is asked. It ends up as that of the step. */
  time = Number.NaN

  /** The name by which the step has it. */
  declare found: Field | undefined
  /** The step's address. */
  at = 0
  /** 1, or −1 if the step's time runs against that of the node that was asked. */
  direction = 1
  /** What accumulating repeats add to the step's values. */
  shift = Number.NaN
  /** For a step in an eased composite. */
  declare frame: Frame | undefined

  get phase(): Phase {
    return this.time < 2 * AT_START ? Phase.BeforeStart : this.time < 0 ? Phase.AtStart : Phase.AfterEnd
  }
}

/** A margin is 2^−50 of a time, or if that is less, a little over a moment. */
const MARGIN = 8.881784197001252e-16

/** How far past `time` to probe for the state after everything in that moment. */
export function beyond(time: number): number {
  return Math.max(MOMENT * 1.01, Math.abs(time) * MARGIN)
}

/** Puts a probe just past the end of a node, whose length is the word at `at`. Calling `beyond` would box that. */
export function passEnd(probe: Probe, words: Float64Array, at: number): void {
  probe.time = words[at] + Math.max(MOMENT * 1.01, words[at] * MARGIN)
}
