// What an additive clip does to the values under it.
import type { KeyChannel } from '../keys/keyframes'
import { multiply } from '../math/quaternion'
import { angleAt, sinAt } from '../math/trigonometry'

const turn = /* @__PURE__ */ new Float64Array(4)

/** Turns `count` whole poses into their differences from the one at `reference[at]`. */
export function relate(
  values: Float64Array,
  count: number,
  isRotation: boolean,
  reference: Float64Array,
  at: number,
): void {
  for (let i = 0; !isRotation && i < count; i++) values[i] -= reference[at]
  for (let i = 0; isRotation && i < count; i++) {
    for (let k = 0; k < 4; k++) turn[k] = k < 3 ? -reference[at + k] : reference[at + k]
    multiply(turn, 0, values, i * 4)
    for (let k = 0; k < 4; k++) values[i * 4 + k] = turn[k]
  }
}

/** Puts each of `count` offsets, a number or a rotation, on top of its value in `out` by its weight. */
export function addOffsets(
  { isRotation, isAbsolute }: KeyChannel,
  offsets: Float64Array,
  weights: Float64Array,
  count: number,
  out: Float64Array,
): void {
  const width = isRotation ? 4 : 1
  for (let i = 0, at = 0; i < count; i++, at += width) {
    const weight = weights[i]
    if (isAbsolute) for (let k = 0; k < width && weight >= 0.5; k++) out[at + k] = offsets[at + k]
    else if (weight === 0) continue
    else if (!isRotation) out[at] += weight * offsets[at]
    else {
      const sign = offsets[at + 3] < 0 ? -1 : 1
      for (let k = 0; k < 4; k++) turn[k] = sign * offsets[at + k]
      if (weight !== 1) scaleTurn(weights, i)
      multiply(out, at, turn, 0)
    }
  }
}

const angles = /* @__PURE__ */ new Float64Array(2)

function scaleTurn(weights: Float64Array, i: number): void {
  const sine = Math.sqrt(turn[0] * turn[0] + turn[1] * turn[1] + turn[2] * turn[2])
  if (sine === 0) return
  angles[0] = turn[3]
  angles[1] = sine
  angleAt(angles, 0)
  angles[0] *= weights[i]
  angles[1] = Math.PI / 2 - angles[0]
  sinAt(angles, 0)
  sinAt(angles, 1)
  for (let k = 0; k < 3; k++) turn[k] *= angles[0] / sine
  turn[3] = angles[1]
}
