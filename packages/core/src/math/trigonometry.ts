// Series of our own, because those of `Math` differ between JavaScript engines.

import { TAN_EIGHTH } from '@bitecs-tween/kernel'

/** sin(x) / x, within 1e-13 for |x| ≤ π/2. */
export function sinc(x: number): number {
  const z = x * x
  const high = (((z * (1 / 355687428096000) - 1 / 1307674368000) * z + 1 / 6227020800) * z - 1 / 39916800) * z
  return ((((high + 1 / 362880) * z - 1 / 5040) * z + 1 / 120) * z - 1 / 6) * z + 1
}

// These work in place, because a number that crosses a call is boxed.

/** Replaces an angle by its sine. */
export function sinAt(values: Float64Array, i: number): void {
  const halfTurns = Math.round(values[i] / Math.PI)
  const rest = values[i] - halfTurns * Math.PI
  values[i] = (halfTurns & 1 ? -rest : rest) * sinc(rest)
}

/** Replaces the x of a point, whose y follows it, by the point's angle from −π to π. */
export function angleAt(values: Float64Array, i: number): void {
  const x = values[i]
  const y = values[i + 1]
  const larger = Math.max(Math.abs(x), Math.abs(y))
  const smaller = Math.min(Math.abs(x), Math.abs(y))
  // Measuring from the nearest axis or diagonal makes the series short.
  const isDiagonal = smaller > larger * TAN_EIGHTH
  const tangent = isDiagonal ? (smaller - larger) / (larger + smaller) : larger > 0 ? smaller / larger : 0
  const z = tangent * tangent
  const z4 = z * z * (z * z)
  let sum = (((-1 / 31) * z + 1 / 29) * z - 1 / 27) * z + 1 / 25
  sum = sum * z4 + ((((-1 / 23) * z + 1 / 21) * z - 1 / 19) * z + 1 / 17)
  sum = sum * z4 + ((((-1 / 15) * z + 1 / 13) * z - 1 / 11) * z + 1 / 9)
  sum = sum * z4 + ((((-1 / 7) * z + 1 / 5) * z - 1 / 3) * z + 1)
  let angle = tangent * sum + (isDiagonal ? Math.PI / 4 : 0)
  if (Math.abs(y) > Math.abs(x)) angle = Math.PI / 2 - angle
  if (x < 0) angle = Math.PI - angle
  values[i] = y < 0 ? -angle : angle
}
