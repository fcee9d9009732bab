// A stride is a move on the ground: a step along two axes, and then a turn from the first towards the second, as the
// cosine and the sine of half its angle. It is four numbers at a place in an array.

export const NO_STRIDE: readonly number[] = [0, 0, 1, 0]

/** Sets `a` to itself followed by `b`, which may be the same. */
export function append(a: Float64Array, i: number, b: Float64Array, j: number): void {
  const c = a[i + 2]
  const s = a[i + 3]
  const cosine = c * c - s * s
  const sine = 2 * c * s
  const u = b[j]
  const v = b[j + 1]
  const turnedC = c * b[j + 2] - s * b[j + 3]
  const turnedS = s * b[j + 2] + c * b[j + 3]
  const scale = 1 / Math.sqrt(turnedC * turnedC + turnedS * turnedS)
  a[i] += cosine * u - sine * v
  a[i + 1] += sine * u + cosine * v
  a[i + 2] = turnedC * scale
  a[i + 3] = turnedS * scale
}

export function invert(a: Float64Array, i: number): void {
  const c = a[i + 2]
  const s = a[i + 3]
  const cosine = c * c - s * s
  const sine = 2 * c * s
  const u = a[i]
  a[i] = -(cosine * u + sine * a[i + 1])
  a[i + 1] = sine * u - cosine * a[i + 1]
  a[i + 3] = -s
}

export function copyStride(to: Float64Array, i: number, from: ArrayLike<number>, j: number): void {
  for (let k = 0; k < 4; k++) to[i + k] = from[j + k]
}

const power = /* @__PURE__ */ new Float64Array(4)

/** Appends `b` a whole number of times, which may be negative. */
export function appendTimes(a: Float64Array, i: number, b: Float64Array, times: number): void {
  copyStride(power, 0, b, 0)
  if (times < 0) invert(power, 0)
  for (let left = Math.abs(times); left > 0 && left < Infinity; left = Math.floor(left / 2)) {
    if (left % 2 === 1) append(a, i, power, 0)
    append(power, 0, power, 0)
  }
}

/**
 * Turns a stride's step by half its turn, back or with a `sign` of 1 forth. Seen from halfway, strides at even speeds
 * are proportional to their time, and so can be blended.
 */
export function turnHalfway(a: Float64Array, i: number, sign: number): void {
  // Of the two half angles, the one for the shorter way round.
  if (a[i + 2] < 0) for (let k = 2; k < 4; k++) a[i + k] = -a[i + k]
  const u = a[i]
  const s = a[i + 3] * sign
  a[i] = a[i + 2] * u - s * a[i + 1]
  a[i + 1] = s * u + a[i + 2] * a[i + 1]
}
