import {
  applyCurve,
  BACK,
  BOUNCE,
  CIRC,
  CUBIC,
  type Curve,
  cosineOfTurns,
  ELASTIC,
  EXPO,
  IN,
  IN_OUT,
  LINEAR,
  OUT,
  QUAD,
  QUART,
  QUINT,
  SINE,
  SMOOTHSTEP,
} from '@bitecs-tween/kernel'
import type { Easing } from './ease'

export class KernelEasing implements Easing {
  readonly jumps = false

  constructor(readonly curve: Curve) {}

  apply(values: Float64Array, i: number): void {
    if (this.curve.family !== LINEAR && values[i] !== 0 && values[i] !== 1)
      applyCurve(values, i, i + 1, this.curve)
  }
}

function withoutParameters(family: number, form: number): Easing {
  return new KernelEasing({ family, form, a: 0, b: 0, c: 0 })
}

export function back(form: number, overshoot = 1.70158): Easing {
  const a = form === IN_OUT ? overshoot * 1.525 : overshoot
  return new KernelEasing({ family: BACK, form, a, b: 0, c: 0 })
}

export function elastic(form: number, amplitude = 1, period = form === IN_OUT ? 0.45 : 0.3): Easing {
  // The phase at which a swing of this amplitude passes through 1. Math.acos differs between engines.
  let phase = 0
  for (let step = 0.125; amplitude > 1 && step > 1e-14; step /= 2) {
    if (amplitude * cosineOfTurns(phase + step) >= 1) phase += step
  }
  return new KernelEasing({ family: ELASTIC, form, a: 1 / cosineOfTurns(phase), b: 1 / period, c: -phase })
}

export const FORMS: Readonly<Record<string, number>> = { In: IN, Out: OUT, InOut: IN_OUT }

export const NO_EASING: Easing = /* @__PURE__ */ withoutParameters(LINEAR, IN)

/** The eases that have a name and run in the kernel. */
export function builtInEasings(): Map<string, Easing> {
  const families = Object.entries({
    quad: QUAD,
    cubic: CUBIC,
    quart: QUART,
    quint: QUINT,
    sine: SINE,
    expo: EXPO,
    circ: CIRC,
    bounce: BOUNCE,
  })
  const easings = new Map([
    ['linear', NO_EASING],
    ['smoothstep', withoutParameters(SMOOTHSTEP, IN)],
  ])
  for (const [suffix, form] of Object.entries(FORMS)) {
    for (const [name, family] of families) easings.set(name + suffix, withoutParameters(family, form))
    easings.set(`back${suffix}`, back(form))
    easings.set(`elastic${suffix}`, elastic(form))
  }
  return easings
}
