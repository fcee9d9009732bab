// Math.pow, exp and log differ between JavaScript engines, which would break lockstep games. These do not.

/** The natural logarithm of a finite number above 0. */
export function logarithm(x: number): number {
  let mantissa = x
  let doublings = 0
  for (; mantissa > Math.SQRT2; doublings++) mantissa /= 2
  for (; mantissa < Math.SQRT1_2; doublings--) mantissa *= 2
  const z = (mantissa - 1) / (mantissa + 1)
  let sum = 0
  for (let odd = 23; odd >= 1; odd -= 2) sum = sum * z * z + 1 / odd
  return 2 * z * sum + doublings * Math.LN2
}

/** `k => base^k`, for a base and a k of 0 or more. */
export function powersOf(base: number): (k: number) => number {
  if (base === 0) return (k) => (k === 0 ? 1 : 0)
  const rate = logarithm(base)
  return (k) => {
    const whole = Math.floor(k)
    return wholePower(base, whole) * exponential((k - whole) * rate)
  }
}

function wholePower(base: number, count: number): number {
  let result = 1
  for (let square = base, left = count; left > 0; square *= square, left = Math.floor(left / 2)) {
    if (left % 2 === 1) result *= square
  }
  return result
}

function exponential(x: number): number {
  let small = x
  let halvings = 0
  for (; Math.abs(small) > 0.25; halvings++) small /= 2
  let sum = 1
  for (let term = 12; term >= 1; term--) sum = 1 + (sum * small) / term
  for (; halvings > 0; halvings--) sum *= sum
  return sum
}
