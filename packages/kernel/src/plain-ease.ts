// The twin of assembly/ease.ts: the same operations in the same order, so that both give the same bits.
import * as K from './constants'
import type { Curve, EaseKernel } from './ease-kernel'

/** cos(πz/2), for |z| ≤ 1. */
function quarterCosine(z: number): number {
  const x = z * z
  return (((((K.COS_6 * x + K.COS_5) * x + K.COS_4) * x + K.COS_3) * x + K.COS_2) * x + K.COS_1) * x + 1
}

function square(x: number): number {
  return x * x
}

function expo(u: number): number {
  const z = u - 1
  const high = ((K.EXP_7 * z + K.EXP_6) * z + K.EXP_5) * z + K.EXP_4
  const root = (((high * z + K.EXP_3) * z + K.EXP_2) * z + K.EXP_1) * z + 1
  return (square(square(square(square(root)))) - K.EXP_FLOOR) * K.EXP_STRETCH
}

/** cos(2π × turns), the same on every JavaScript engine. */
export function cosineOfTurns(turns: number): number {
  const rest = turns - (turns + K.ROUNDER - K.ROUNDER)
  const half = square(quarterCosine(rest + rest))
  return half + half - 1
}

function arc(u: number, at: number, height: number): number {
  return height - square(u - at) * K.BOUNCE_STEEPNESS
}

function bounce(u: number): number {
  const large = Math.max(arc(u, 1, 1), arc(u, K.APEX_1_AT, K.APEX_1))
  return Math.max(large, arc(u, K.APEX_2_AT, K.APEX_2), arc(u, K.APEX_3_AT, K.APEX_3))
}

type Bend = (u: Float64Array, count: number, curve: Curve) => void

// The `In` form of each family, in the order of constants.ts. Each has a loop of its own so that
// the optimiser inlines its curve; one shared loop would call it, and box a number, for every row.
const BENDS: readonly Bend[] = [
  function linear() {},
  function smoothstep(u, count) {
    for (let i = 0; i < count; i++) u[i] = square(u[i]) * (3 - (u[i] + u[i]))
  },
  function quad(u, count) {
    for (let i = 0; i < count; i++) u[i] = square(u[i])
  },
  function cubic(u, count) {
    for (let i = 0; i < count; i++) u[i] = square(u[i]) * u[i]
  },
  function quart(u, count) {
    for (let i = 0; i < count; i++) u[i] = square(square(u[i]))
  },
  function quint(u, count) {
    for (let i = 0; i < count; i++) u[i] = square(square(u[i])) * u[i]
  },
  function sine(u, count) {
    for (let i = 0; i < count; i++) u[i] = 1 - quarterCosine(u[i])
  },
  function exponential(u, count) {
    for (let i = 0; i < count; i++) u[i] = expo(u[i])
  },
  function circ(u, count) {
    for (let i = 0; i < count; i++) u[i] = 1 - Math.sqrt(1 - square(u[i]))
  },
  function back(u, count, { a }) {
    for (let i = 0; i < count; i++) u[i] = square(u[i]) * (u[i] + a * (u[i] - 1))
  },
  function elastic(u, count, { a, b, c }) {
    for (let i = 0; i < count; i++) u[i] = a * expo(u[i]) * cosineOfTurns((u[i] - 1) * b + c)
  },
  function bouncing(u, count) {
    for (let i = 0; i < count; i++) u[i] = bounce(u[i])
  },
]

/** Sets `eased[i]` to the curve at `progress[i]`, which lies in 0 to 1. The two arrays must differ. */
export function applyCurve(progress: Float64Array, eased: Float64Array, count: number, curve: Curve): void {
  const bend = BENDS[curve.family]
  if (curve.form === K.IN) {
    for (let i = 0; i < count; i++) eased[i] = progress[i]
    bend(eased, count, curve)
  } else if (curve.form === K.OUT) {
    for (let i = 0; i < count; i++) eased[i] = 1 - progress[i]
    bend(eased, count, curve)
    for (let i = 0; i < count; i++) eased[i] = 1 - eased[i]
  } else {
    for (let i = 0; i < count; i++) eased[i] = 1 - Math.abs(progress[i] + progress[i] - 1)
    bend(eased, count, curve)
    for (let i = 0; i < count; i++) eased[i] = progress[i] < 0.5 ? eased[i] * 0.5 : 1 - eased[i] * 0.5
  }
}

const progress = /* @__PURE__ */ new Float64Array(K.CHUNK)

export const plainEaseKernel: EaseKernel = {
  time: /* @__PURE__ */ new Float64Array(1),
  eased: /* @__PURE__ */ new Float64Array(K.CHUNK),
  run(timing, count, curve) {
    const now = this.time[0]
    for (let i = 0; i < count; i++) {
      const raw = (now - timing[2 * i]) * timing[2 * i + 1]
      progress[i] = raw > 0 ? Math.min(raw, 1) : 0
    }
    applyCurve(progress, this.eased, count, curve)
  },
}
