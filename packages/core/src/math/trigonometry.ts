// Series of our own, because those of `Math` differ between JavaScript engines.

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
  let tangent = larger > 0 ? Math.min(Math.abs(x), Math.abs(y)) / larger : 0
  // Halving the angle twice makes the series short.
  for (let round = 0; round < 2; round++) tangent /= 1 + Math.sqrt(1 + tangent * tangent)
  const z = tangent * tangent
  const high = 1 / 11 - (1 / 13 - (1 / 15 - (1 / 17 - z * (1 / 19)) * z) * z) * z
  const sum = 1 - (1 / 3 - (1 / 5 - (1 / 7 - (1 / 9 - high * z) * z) * z) * z) * z
  let angle = 4 * tangent * sum
  if (Math.abs(y) > Math.abs(x)) angle = Math.PI / 2 - angle
  if (x < 0) angle = Math.PI - angle
  values[i] = y < 0 ? -angle : angle
}
