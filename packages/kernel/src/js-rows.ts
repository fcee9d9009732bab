// The twin of assembly/rows.ts: the same operations in the same order, so that both give the same bits.
import * as K from './constants'
import type { Curve, PieceTable, RowKernel } from './row-kernel'

/** cos(πz/2), for |z| ≤ 1. */
function quarterCosine(z: number): number {
  const x = z * z
  const low = (K.COS_3 * x + K.COS_2) * (x * x) + (K.COS_1 * x + 1)
  return (K.COS_6 * (x * x) + (K.COS_5 * x + K.COS_4)) * (x * x * (x * x)) + low
}

function square(x: number): number {
  return x * x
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

/** Replaces each progress from `values[first]` to before `values[end]`, which lies in 0 to 1, by its eased value. */
export function applyCurve(values: Float64Array, first: number, end: number, curve: Curve): void {
  const { form } = curve
  for (let i = first; i < end; i++) {
    const t = values[i]
    let u = form === K.IN ? t : 1 - (form === K.OUT ? t : Math.abs(t + t - 1))
    // The `In` form. The optimiser inlines only so much, and one call that is left boxes a number for every row.
    switch (curve.family) {
      case K.SMOOTHSTEP:
        u = square(u) * (3 - (u + u))
        break
      case K.QUAD:
        u = square(u)
        break
      case K.CUBIC:
        u = square(u) * u
        break
      case K.QUART:
        u = square(square(u))
        break
      case K.QUINT:
        u = square(square(u)) * u
        break
      case K.SINE:
        u = 1 - quarterCosine(u)
        break
      case K.CIRC:
        u = 1 - Math.sqrt(1 - square(u))
        break
      case K.BACK:
        u = square(u) * (u + curve.a * (u - 1))
        break
      case K.EXPO:
      case K.ELASTIC: {
        const z = u - 1
        const low = (K.EXP_3 * z + K.EXP_2) * (z * z) + (K.EXP_1 * z + 1)
        const high = (K.EXP_7 * z + K.EXP_6) * (z * z) + (K.EXP_5 * z + K.EXP_4)
        const root = high * (z * z * (z * z)) + low
        u = (square(square(square(square(root)))) - K.EXP_FLOOR) * K.EXP_STRETCH
        if (curve.family === K.ELASTIC) u = curve.a * u * cosineOfTurns(z * curve.b + curve.c)
        break
      }
      case K.BOUNCE: {
        const large = Math.max(arc(u, 1, 1), arc(u, K.APEX_1_AT, K.APEX_1))
        u = Math.max(large, arc(u, K.APEX_2_AT, K.APEX_2), arc(u, K.APEX_3_AT, K.APEX_3))
      }
    }
    values[i] = form === K.IN ? u : form === K.OUT ? 1 - u : t < 0.5 ? u * 0.5 : 1 - u * 0.5
  }
}

/** Gives the y of each x from `values[first]` to before `values[end]`. An x beyond an end counts as that end. */
export function applyPieces(
  { pieces, buckets }: PieceTable,
  values: Float64Array,
  first: number,
  end: number,
  out = values,
): void {
  const last = buckets.length - 1
  for (let i = first; i < end; i++) {
    const x = values[i] > 0 ? Math.min(values[i], 1) : 0
    let at = buckets[(x * last + 0.5) | 0]
    while (pieces[at + 5] <= x) at += 5
    const u = x - pieces[at]
    out[i] = ((pieces[at + 4] * u + pieces[at + 3]) * u + pieces[at + 2]) * u + pieces[at + 1]
  }
}

export const jsRowKernel: RowKernel = {
  time: /* @__PURE__ */ new Float64Array(1),
  shares: /* @__PURE__ */ new Float64Array(K.CHUNK),
  ease(timing, count, curve) {
    const { time, shares } = this
    const now = time[0]
    for (let i = 0; i < count; i++) {
      const raw = (now - timing[2 * i]) * timing[2 * i + 1]
      shares[i] = raw > 0 ? Math.min(raw, 1) : 0
    }
    if (curve.family !== K.LINEAR) applyCurve(shares, 0, count, curve)
  },
  reshape(table, count) {
    applyPieces(table, this.shares, 0, count)
  },
}
