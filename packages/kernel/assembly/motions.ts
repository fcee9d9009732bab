// The loops of the motions that crowds play. Each is the twin of a `run` in packages/core/src/feel, and does the same
// operations in the same order, so that both give the same bits: change them together. It leaves to its twin the rows
// that are at an end or beyond, and gives their count.
import * as K from '../src/constants'

/** The places of the numbers that src/motion-loops.ts puts in memory. */
enum At {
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

function all(place: i32): v128 {
  return v128.load64_splat(place * 8, K.SERIES_AT)
}

// Loops hold whole addresses, so that the compiler can put the small offsets into its instructions.

function number(address: i32, place: i32): f64 {
  return load<f64>(address + (place << 3))
}

/** A number and the next. */
function pair(address: i32, place: i32): v128 {
  return v128.load(address + (place << 3))
}

function twice(address: i32, place: i32): v128 {
  return v128.load64_splat(address + (place << 3))
}

/** Whether the share at an offset lies between 0 and 1. Its upper half tells in one comparison. */
function isMoving(at: i32): bool {
  return load<u32>(at, K.SHARES_AT + 4) - 1 < 0x3fefffff
}

/** a × b + c */
function madd(a: v128, b: v128, c: v128): v128 {
  return f64x2.add(f64x2.mul(a, b), c)
}

/** Two cubics, whose terms lie in pairs. */
function cubics(at: i32, u: v128): v128 {
  return madd(madd(madd(pair(at, 6), u, pair(at, 4)), u, pair(at, 2)), u, pair(at, 0))
}

function firsts(a: v128, b: v128): v128 {
  return f64x2.shuffle(a, b, 0, 2)
}

function seconds(a: v128, b: v128): v128 {
  return f64x2.shuffle(a, b, 1, 3)
}

/** The integer that adding `ROUNDER` leaves in a number's low bits. Converting takes several times as long. */
function lowBits(x: v128): i32 {
  return i32x4.extract_lane(x, 0)
}

/** Lists the row of the share at an offset, after the `left` that are listed. */
function leave(at: i32, left: i32): i32 {
  store<i32>(left << 2, at >> 3, K.LEFT_AT)
  return left + 1
}

/** Two fields of a row. Where it has only one, the second value lands on the next row's first. */
function swingPair(own: i32, to: i32, width: i32, left: v128): void {
  const goal = pair(own, width)
  const velocity = f64x2.mul(pair(own, width * 2), seconds(left, left))
  v128.store(to, f64x2.add(goal, madd(f64x2.sub(pair(own, 0), goal), firsts(left, left), velocity)))
}

function swingAll(first: i32, end: i32, width: i32, pieces: f64): i32 {
  let own = K.NUMBERS_AT + first * width * 24
  let to = K.VALUES_AT + first * width * 8
  let left = 0
  for (let at = first << 3; at < end << 3; at += 8, own += width * 24, to += width * 8) {
    if (!isMoving(at)) {
      left = leave(at, left)
      continue
    }
    const place = f64x2.mul(v128.load64_splat(at, K.SHARES_AT), f64x2.splat(pieces))
    const rounded = f64x2.add(f64x2.sub(place, all(At.Half)), all(At.Rounder))
    const u = f64x2.sub(place, f64x2.sub(rounded, all(At.Rounder)))
    const both = inline.always(cubics(K.SHAPE_AT + (lowBits(rounded) << 6), u))
    inline.always(swingPair(own, to, width, both))
    if (width > 2) inline.always(swingPair(own + 16, to + 16, width, both))
  }
  return left
}

/** The twin of spring.ts. The shape has the terms of so many even pieces. */
export function swing(first: i32, end: i32, width: i32, pieces: f64): i32 {
  if (width === 2) return inline.always(swingAll(first, end, 2, pieces))
  return inline.always(swingAll(first, end, width, pieces))
}

/** Four more terms of a series, of which the lowest is at `place`. */
function horner(sum: v128, z: v128, place: i32): v128 {
  return madd(madd(madd(madd(sum, z, all(place + 3)), z, all(place + 2)), z, all(place + 1)), z, all(place))
}

// The next three are the twin of `angleAt`, in math/trigonometry.ts. In one loop, each step would wait for the last.

/** Of the angle from the nearest axis or diagonal. It notes the angle of that diagonal, or 0, at `to`. */
function tangentsOf(x: v128, y: v128, to: i32): v128 {
  const larger = f64x2.pmax(f64x2.abs(x), f64x2.abs(y))
  const smaller = f64x2.pmin(f64x2.abs(x), f64x2.abs(y))
  const isDiagonal = f64x2.gt(smaller, f64x2.mul(larger, all(At.TanEighth)))
  v128.store(to, v128.and(all(At.QuarterPi), isDiagonal))
  return f64x2.div(
    f64x2.sub(smaller, v128.and(larger, isDiagonal)),
    f64x2.add(larger, v128.and(smaller, isDiagonal)),
  )
}

function arctangents(tangent: v128, base: v128): v128 {
  const z = f64x2.mul(tangent, tangent)
  const z4 = f64x2.mul(f64x2.mul(z, z), f64x2.mul(z, z))
  let sum = madd(inline.always(fourTerms(z, 12)), z4, inline.always(fourTerms(z, 8)))
  sum = madd(madd(sum, z4, inline.always(fourTerms(z, 4))), z4, inline.always(fourTerms(z, 0)))
  return madd(tangent, sum, base)
}

/** Takes angles from the first octant to that of x and y. */
function inOctants(angle: v128, x: v128, y: v128): v128 {
  angle = v128.bitselect(f64x2.sub(all(At.HalfPi), angle), angle, f64x2.gt(f64x2.abs(y), f64x2.abs(x)))
  angle = v128.bitselect(f64x2.sub(all(At.Pi), angle), angle, f64x2.lt(x, f64x2.splat(0)))
  return v128.bitselect(f64x2.neg(angle), angle, f64x2.lt(y, f64x2.splat(0)))
}

function fourTerms(z: v128, first: i32): v128 {
  const place = At.Arctangent + first
  return madd(madd(madd(all(place + 3), z, all(place + 2)), z, all(place + 1)), z, all(place))
}

/** Pairs each segment's terms for x with those for y. */
function pairTerms(segments: i32): void {
  for (let at = K.SHAPE_AT; at < K.SHAPE_AT + segments * 96; at += 96) {
    const xHigh = pair(at, 2)
    const yLow = pair(at, 4)
    const yHigh = pair(at, 6)
    v128.store(at, seconds(pair(at, 0), yLow), 16)
    v128.store(at, firsts(pair(at, 0), yLow))
    v128.store(at, firsts(xHigh, yHigh), 32)
    v128.store(at, seconds(xHigh, yHigh), 48)
  }
}

function sumOf(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1)
}

/** Notes which way a row on a bent segment is going. False where it is hardly moving. */
function noteSlope(at: i32, terms: i32, u: v128): bool {
  const c = pair(terms, 4)
  const d = pair(terms, 6)
  const slope = madd(madd(f64x2.add(f64x2.add(d, d), d), u, f64x2.add(c, c)), u, pair(terms, 2))
  v128.store(at << 1, slope, K.SLOPES_AT)
  return sumOf(f64x2.abs(slope)) > 1e-8 * sumOf(f64x2.add(f64x2.abs(c), f64x2.abs(d)))
}

/** Gives a row whose angle is still Infinity one of so many turns. `after` is the address of the next row's numbers. */
function face(turns: f64, after: i32, to: i32): void {
  if (load<f64>(to, K.VALUES_AT) === Infinity)
    store<f64>(to, turns * load<f64>(after, K.NUMBERS_AT - 8), K.VALUES_AT)
}

/** Two rows at a time, from their slopes. Their places and their timing are no longer needed, and serve as scratch. */
function faceAll(first: i32, end: i32, size: i32, width: i32): void {
  for (let at = first << 3; at < end << 3; at += 16) {
    const one = v128.load(at << 1, K.SLOPES_AT)
    const other = v128.load(at << 1, K.SLOPES_AT + 16)
    const tangents = inline.always(tangentsOf(firsts(one, other), seconds(one, other), K.TIMING_AT + at))
    v128.store(at, tangents, K.PLACES_AT)
  }
  for (let at = first << 3; at < end << 3; at += 16) {
    const angles = inline.always(arctangents(v128.load(at, K.PLACES_AT), v128.load(at, K.TIMING_AT)))
    v128.store(at, angles, K.PLACES_AT)
  }
  for (let row = first; row < end; row += 2) {
    const one = v128.load(row << 4, K.SLOPES_AT)
    const other = v128.load(row << 4, K.SLOPES_AT + 16)
    const angles = inline.always(
      inOctants(v128.load(row << 3, K.PLACES_AT), firsts(one, other), seconds(one, other)),
    )
    const turns = f64x2.div(angles, all(At.TwoPi))
    inline.always(face(f64x2.extract_lane(turns, 0), (row + 1) * size, (row + 1) * width - 8))
    inline.always(face(f64x2.extract_lane(turns, 1), (row + 2) * size, (row + 2) * width - 8))
  }
}

function travelAll(first: i32, end: i32, axes: i32, faces: i32, segments: u32): i32 {
  const size = (axes * 4 + faces + 1) << 3
  const width = (axes + faces) << 3
  const angles = K.SHAPE_AT + segments * 96
  let own = K.NUMBERS_AT + first * size
  let to = K.VALUES_AT + first * width
  let left = 0
  let isBent = false
  for (let at = first << 3; at < end << 3; at += 8, own += size, to += width) {
    const place = v128.load64_splat(at, K.PLACES_AT)
    const whole = f64x2.floor(place)
    const segment = <u32>lowBits(f64x2.add(whole, all(At.Rounder)))
    if (isMoving(at) && segment < segments) {
      const t = v128.load64_splat(at, K.SHARES_AT)
      const terms = K.SHAPE_AT + segment * 96
      const u = f64x2.sub(place, whole)
      const moved = f64x2.add(inline.always(cubics(terms, u)), firsts(pair(own, 2), pair(own, 6)))
      v128.store(to, madd(seconds(pair(own, 2), pair(own, 6)), t, moved))
      if (axes > 2) {
        const z = madd(madd(madd(pair(terms, 11), u, pair(terms, 10)), u, pair(terms, 9)), u, pair(terms, 8))
        v128.store64_lane(to, madd(pair(own, 11), t, f64x2.add(z, pair(own, 10))), 0, 16)
      }
      if (faces === 0) continue
      const angle = number(angles, segment)
      store<f64>(to + (axes << 3), angle * number(own, axes * 4 + 1))
      if (angle < 1) continue
      isBent = true
      if (angle === Infinity && inline.always(noteSlope(at, terms, u))) continue
    }
    left = leave(at, left)
  }
  if (isBent) faceAll(first, end, size, width)
  return left
}

/**
 * The twin of travel.ts, for two axes or three, with one angle or none. The shape has a route's terms, and then its angles.
 * @param isEven Whether the rows' places have been found.
 */
export function travel(first: i32, end: i32, axes: i32, faces: i32, segments: i32, isEven: bool): i32 {
  pairTerms(segments)
  for (let at = first << 3; !isEven && at < end << 3; at += 16)
    v128.store(at, f64x2.mul(v128.load(at, K.SHARES_AT), f64x2.splat(segments)), K.PLACES_AT)
  if (axes === 2 && faces === 1) return inline.always(travelAll(first, end, 2, 1, segments))
  return inline.always(travelAll(first, end, axes, faces, segments))
}

/** The twin of slerp.ts. Its series has a loop to itself, in which the processor can work on several rows at once. */
export function slerp(first: i32, end: i32): i32 {
  const firstOwn = K.NUMBERS_AT + first * 88
  let left = 0
  for (let at = first << 3, own = firstOwn; at < end << 3; at += 8, own += 88) {
    if (!isMoving(at)) left = leave(at, left)
    const t = v128.load64_splat(at, K.SHARES_AT)
    const weights = firsts(f64x2.sub(all(At.Sinc), t), t)
    const angles = f64x2.mul(weights, twice(own, 8))
    const z = f64x2.mul(angles, angles)
    const sincs = inline.always(horner(inline.always(horner(all(At.Sinc + 8), z, At.Sinc + 4)), z, At.Sinc))
    v128.store(at << 2, f64x2.mul(f64x2.mul(weights, sincs), twice(own, 9)), K.VALUES_AT)
  }
  for (
    let to = K.VALUES_AT + (first << 5), own = firstOwn;
    to < K.VALUES_AT + (end << 5);
    to += 32, own += 88
  ) {
    const away = twice(to, 0)
    const toward = twice(to, 1)
    v128.store(to, madd(pair(own, 0), away, f64x2.mul(pair(own, 4), toward)))
    v128.store(to, madd(pair(own, 2), away, f64x2.mul(pair(own, 6), toward)), 16)
  }
  return left
}
