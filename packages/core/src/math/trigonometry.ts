// Series of our own, because those of `Math` differ between JavaScript engines.

/** sin(x) / x, within 1e-13 for |x| ≤ π/2. */
export function sinc(x: number): number {
  const z = x * x
  const high = (((z * (1 / 355687428096000) - 1 / 1307674368000) * z + 1 / 6227020800) * z - 1 / 39916800) * z
  return ((((high + 1 / 362880) * z - 1 / 5040) * z + 1 / 120) * z - 1 / 6) * z + 1
}

export function sin(x: number): number {
  const halfTurns = Math.round(x / Math.PI)
  const rest = x - halfTurns * Math.PI
  return (halfTurns & 1 ? -rest : rest) * sinc(rest)
}

export function cos(x: number): number {
  return sin(x + Math.PI / 2)
}

/** The angle of the point (x, y), from −π to π. */
export function atan2(y: number, x: number): number {
  const larger = Math.max(Math.abs(x), Math.abs(y))
  let tangent = larger > 0 ? Math.min(Math.abs(x), Math.abs(y)) / larger : 0
  // Halving the angle twice makes the series short.
  for (let i = 0; i < 2; i++) tangent /= 1 + Math.sqrt(1 + tangent * tangent)
  let sum = 0
  for (let n = 19; n > 0; n -= 2) sum = 1 / n - sum * tangent * tangent
  let angle = 4 * tangent * sum
  if (Math.abs(y) > Math.abs(x)) angle = Math.PI / 2 - angle
  if (x < 0) angle = Math.PI - angle
  return y < 0 ? -angle : angle
}
