// An affine map is twelve numbers: where it takes the three axes, and then the origin.
import { multiply, normalize } from './quaternion'

/** Turns the vector at a place by a unit quaternion, or with a `sign` of −1, back. */
export function rotate(v: Float64Array, i: number, q: Float64Array, j: number, sign = 1): void {
  const x = q[j] * sign
  const y = q[j + 1] * sign
  const z = q[j + 2] * sign
  const w = q[j + 3]
  const tx = 2 * (y * v[i + 2] - z * v[i + 1])
  const ty = 2 * (z * v[i] - x * v[i + 2])
  const tz = 2 * (x * v[i + 1] - y * v[i])
  v[i] += w * tx + y * tz - z * ty
  v[i + 1] += w * ty + z * tx - x * tz
  v[i + 2] += w * tz + x * ty - y * tx
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

export function cross(a: ArrayLike<number>, b: ArrayLike<number>): Float64Array {
  return Float64Array.of(a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])
}

/** Some transforms, one inside the other. */
export class Frame {
  readonly map = Float64Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)
  /** Their rotations alone. */
  readonly rotation = Float64Array.of(0, 0, 0, 1)
  /** Their scales alone. */
  readonly scale = Float64Array.of(1, 1, 1)

  /** Puts all that it has so far inside a transform: a position, a quaternion and a scale. */
  enclose(transform: Float64Array): void {
    const { map, rotation, scale } = this
    const turn = transform.slice(3, 7)
    normalize(turn, 0)
    for (let at = 0; at < 12; at += 3) {
      for (let k = 0; k < 3; k++) map[at + k] *= transform[7 + k]
      rotate(map, at, turn, 0)
    }
    for (let k = 0; k < 3; k++) {
      map[9 + k] += transform[k]
      scale[k] *= transform[7 + k]
    }
    // A mirror outside a rotation is the mirrored rotation outside the mirror.
    for (let k = 0; k < 3; k++)
      if (transform[7 + ((k + 1) % 3)] * transform[7 + ((k + 2) % 3)] < 0) rotation[k] = -rotation[k]
    multiply(turn, 0, rotation, 0)
    rotation.set(turn)
  }
}
