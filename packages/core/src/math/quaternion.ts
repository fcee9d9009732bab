// Quaternions are four numbers, x y z w, at a place in an array.
import { register } from './register'
import { angleAt, sinAt } from './trigonometry'

export function dot(a: Float64Array, i: number, b: Float64Array, j: number): number {
  return a[i] * b[j] + a[i + 1] * b[j + 1] + a[i + 2] * b[j + 2] + a[i + 3] * b[j + 3]
}

/** Whether two lie on opposite sides of the sphere. At half a turn apart they do not, whatever the rounding. */
export function opposes(a: Float64Array, i: number, b: Float64Array, j: number): boolean {
  return dot(a, i, b, j) < -1e-12
}

/** Scales to unit length. One of no length becomes the identity. */
export function normalize(q: Float64Array, i: number): void {
  const length = Math.sqrt(dot(q, i, q, i))
  // Leaves exact values exact.
  if (Math.abs(length - 1) < 1e-15) return
  for (let k = 0; k < 4; k++) q[i + k] = length > 0 ? q[i + k] / length : +(k === 3)
}

/** Sets `a` to a × b, or with a `sign` of −1, to a × b's conjugate. */
export function multiply(a: Float64Array, i: number, b: Float64Array, j: number, sign = 1): void {
  const x = a[i]
  const y = a[i + 1]
  const z = a[i + 2]
  const w = a[i + 3]
  a[i] = x * b[j + 3] + sign * (w * b[j] + y * b[j + 2] - z * b[j + 1])
  a[i + 1] = y * b[j + 3] + sign * (w * b[j + 1] + z * b[j] - x * b[j + 2])
  a[i + 2] = z * b[j + 3] + sign * (w * b[j + 2] + x * b[j + 1] - y * b[j])
  a[i + 3] = w * b[j + 3] - sign * (x * b[j] + y * b[j + 1] + z * b[j + 2])
}

/** Makes a unit quaternion turn `times` as far. */
export function raise(q: Float64Array, times: number): void {
  const sine = Math.sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2])
  register.set([q[3], sine])
  angleAt(register, 0)
  register[0] = (register[0] * times) % (2 * Math.PI)
  register[1] = Math.PI / 2 - register[0]
  sinAt(register, 0)
  sinAt(register, 1)
  for (let k = 0; k < 3; k++) q[k] = sine > 0 ? (q[k] / sine) * register[0] : 0
  q[3] = register[1]
}

/** The angle, up to π/2, between one unit quaternion and the nearer of another and its negative. */
export function angleBetween(a: Float64Array, i: number, b: Float64Array, j: number): number {
  const cosine = Math.min(Math.abs(dot(a, i, b, j)), 1)
  register.set([cosine, Math.sqrt(1 - cosine * cosine)])
  angleAt(register, 0)
  return register[0]
}
