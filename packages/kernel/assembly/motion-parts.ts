// What the loops of the motions are made of.
import * as K from '../src/constants'

/** The places of the numbers that src/motion-loops.ts puts in memory. */
export enum At {
  /** Each series begins with its term 1. */
  Sinc = 0,
  Arctangent = 9,
  TanEighth = 25,
  QuarterPi = 26,
  HalfPi = 27,
  Pi = 28,
  TwoPi = 29,
  Half = 30,
  Rounder = 31,
}

export function all(place: i32): v128 {
  return v128.load64_splat(place * 8, K.SERIES_AT)
}

// Loops hold whole addresses, so that the compiler can put the small offsets into its instructions.

export function number(address: i32, place: i32): f64 {
  return load<f64>(address + (place << 3))
}

/** A number and the next. */
export function pair(address: i32, place: i32): v128 {
  return v128.load(address + (place << 3))
}

export function twice(address: i32, place: i32): v128 {
  return v128.load64_splat(address + (place << 3))
}

/** Whether the share at an offset lies between 0 and 1. Its upper half tells in one comparison. */
export function isMoving(at: i32): bool {
  return load<u32>(at, K.SHARES_AT + 4) - 1 < 0x3fefffff
}

/** The address of the shape of the row whose share is at an offset, or 0. */
export function shapeAt(at: i32): i32 {
  return load<i32>(at >> 1, K.ADDRESSES_AT)
}

/** Whether that row is moving, and its shape has a copy. It is still one comparison. */
export function isOnShape(at: i32, shape: i32): bool {
  return load<u32>(at, K.SHARES_AT + 4) - 1 < select<u32>(0x3fefffff, 0, shape)
}

/** a × b + c */
export function madd(a: v128, b: v128, c: v128): v128 {
  return f64x2.add(f64x2.mul(a, b), c)
}

/** Two cubics, whose terms lie in pairs. */
export function cubics(at: i32, u: v128): v128 {
  return madd(madd(madd(pair(at, 6), u, pair(at, 4)), u, pair(at, 2)), u, pair(at, 0))
}

export function firsts(a: v128, b: v128): v128 {
  return f64x2.shuffle(a, b, 0, 2)
}

export function seconds(a: v128, b: v128): v128 {
  return f64x2.shuffle(a, b, 1, 3)
}

/** The integer that adding `ROUNDER` leaves in a number's low bits. Converting takes several times as long. */
export function lowBits(x: v128): i32 {
  return i32x4.extract_lane(x, 0)
}

/** Lists the row of the share at an offset, after the `left` that are listed. */
export function leave(at: i32, left: i32): i32 {
  store<i32>(left << 2, at >> 3, K.LEFT_AT)
  return left + 1
}

/** Four more terms of a series, of which the lowest is at `place`. */
function horner(sum: v128, z: v128, place: i32): v128 {
  return madd(madd(madd(madd(sum, z, all(place + 3)), z, all(place + 2)), z, all(place + 1)), z, all(place))
}

/** The twin of `sinc`, in math/trigonometry.ts. */
export function sincs(x: v128): v128 {
  const z = f64x2.mul(x, x)
  return inline.always(horner(inline.always(horner(all(At.Sinc + 8), z, At.Sinc + 4)), z, At.Sinc))
}
