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
}

function all(place: i32): v128 {
  return v128.load64_splat(place * 8, K.SERIES_AT)
}

function share(row: i32): f64 {
  return load<f64>(row << 3, K.SHARES_AT)
}

/** These two take the address of a row, or of a part of the shape, and give the number at a place in it and the next. */
function numbers(at: i32, place: i32): v128 {
  return v128.load(at + (place << 3), K.NUMBERS_AT)
}

function shape(at: i32, place: i32): v128 {
  return v128.load(at + (place << 3), K.SHAPE_AT)
}

/** a × b + c */
function madd(a: v128, b: v128, c: v128): v128 {
  return f64x2.add(f64x2.mul(a, b), c)
}

/** Two cubics, whose terms lie in pairs. */
function cubics(at: i32, u: v128): v128 {
  return madd(madd(madd(shape(at, 6), u, shape(at, 4)), u, shape(at, 2)), u, shape(at, 0))
}

function firsts(a: v128, b: v128): v128 {
  return f64x2.shuffle(a, b, 0, 2)
}

function seconds(a: v128, b: v128): v128 {
  return f64x2.shuffle(a, b, 1, 3)
}

/** The integer that adding `ROUNDER` leaves in a number's low bits. Converting takes several times as long. */
function lowBits(x: f64): i32 {
  return <i32>reinterpret<i64>(x)
}

/** Lists a row after the `left` that are listed. */
function leave(row: i32, left: i32): i32 {
  store<i32>(left << 2, row, K.LEFT_AT)
  return left + 1
}

/** Two fields of a row. Where it has only one, the second value lands on the next row's first. */
function swingPair(at: i32, to: i32, width: i32, distance: v128, velocity: v128): void {
  const goal = numbers(at, width)
  const offset = madd(f64x2.sub(numbers(at, 0), goal), distance, f64x2.mul(numbers(at, width * 2), velocity))
  v128.store(to, f64x2.add(goal, offset), K.VALUES_AT)
}

/** The twin of spring.ts. The shape has the terms of `count` even pieces. */
export function swing(first: i32, end: i32, width: i32, count: i32): i32 {
  const pieces = <f64>count
  const step = width * 8
  let left = 0
  for (
    let row = first, at = first * step * 3, to = first * step;
    row < end;
    row++, at += step * 3, to += step
  ) {
    const t = share(row)
    if (!(t > 0 && t < 1)) {
      left = leave(row, left)
      continue
    }
    const rounded = t * pieces - 0.5 + K.ROUNDER
    const both = inline.always(cubics(lowBits(rounded) << 6, f64x2.splat(t * pieces - (rounded - K.ROUNDER))))
    inline.always(swingPair(at, to, width, firsts(both, both), seconds(both, both)))
    if (width > 2) inline.always(swingPair(at + 16, to + 16, width, firsts(both, both), seconds(both, both)))
  }
  return left
}

/** Four more terms of a series, of which the lowest is at `place`. */
function horner(sum: v128, z: v128, place: i32): v128 {
  return madd(madd(madd(madd(sum, z, all(place + 3)), z, all(place + 2)), z, all(place + 1)), z, all(place))
}

/** The twin of `angleAt`, in math/trigonometry.ts. */
function anglesOf(x: v128, y: v128): v128 {
  const larger = f64x2.pmax(f64x2.abs(x), f64x2.abs(y))
  const smaller = f64x2.pmin(f64x2.abs(x), f64x2.abs(y))
  const isDiagonal = f64x2.gt(smaller, f64x2.mul(larger, all(At.TanEighth)))
  const tangent = f64x2.div(
    f64x2.sub(smaller, v128.and(larger, isDiagonal)),
    f64x2.add(larger, v128.and(smaller, isDiagonal)),
  )
  const z = f64x2.mul(tangent, tangent)
  const z4 = f64x2.mul(f64x2.mul(z, z), f64x2.mul(z, z))
  let sum = madd(inline.always(fourTerms(z, 12)), z4, inline.always(fourTerms(z, 8)))
  sum = madd(madd(sum, z4, inline.always(fourTerms(z, 4))), z4, inline.always(fourTerms(z, 0)))
  let angle = madd(tangent, sum, v128.and(all(At.QuarterPi), isDiagonal))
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
  for (let at = 0; at < segments * 96; at += 96) {
    const xHigh = shape(at, 2)
    const yLow = shape(at, 4)
    const yHigh = shape(at, 6)
    v128.store(at, seconds(shape(at, 0), yLow), K.SHAPE_AT + 16)
    v128.store(at, firsts(shape(at, 0), yLow), K.SHAPE_AT)
    v128.store(at, firsts(xHigh, yHigh), K.SHAPE_AT + 32)
    v128.store(at, seconds(xHigh, yHigh), K.SHAPE_AT + 48)
  }
}

function sumOf(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1)
}

/** Notes which way a row on a bent segment is going. False where it is hardly moving. */
function noteSlope(row: i32, terms: i32, u: v128): bool {
  const c = shape(terms, 4)
  const d = shape(terms, 6)
  const slope = madd(madd(f64x2.add(f64x2.add(d, d), d), u, f64x2.add(c, c)), u, shape(terms, 2))
  v128.store(row << 4, slope, K.SLOPES_AT)
  return sumOf(f64x2.abs(slope)) > 1e-8 * sumOf(f64x2.add(f64x2.abs(c), f64x2.abs(d)))
}

/** Gives a row whose angle is still Infinity one of so many turns. `after` is the address of the next row's numbers. */
function face(turns: f64, after: i32, to: i32): void {
  if (load<f64>(to, K.VALUES_AT) === Infinity)
    store<f64>(to, turns * load<f64>(after, K.NUMBERS_AT - 8), K.VALUES_AT)
}

/** Two rows at a time, from their slopes. */
function faceAll(first: i32, end: i32, size: i32, width: i32): void {
  for (let row = first; row < end; row += 2) {
    const one = v128.load(row << 4, K.SLOPES_AT)
    const other = v128.load(row << 4, K.SLOPES_AT + 16)
    const turns = f64x2.div(inline.always(anglesOf(firsts(one, other), seconds(one, other))), all(At.TwoPi))
    inline.always(face(f64x2.extract_lane(turns, 0), (row + 1) * size, (row + 1) * width - 8))
    inline.always(face(f64x2.extract_lane(turns, 1), (row + 2) * size, (row + 2) * width - 8))
  }
}

/**
 * The twin of travel.ts, for two axes or three, with one angle or none. The shape has a route's terms, and then its angles.
 * @param isEven Whether the rows' places have been found.
 */
export function travel(first: i32, end: i32, axes: i32, faces: i32, segments: i32, isEven: bool): i32 {
  const size = (axes * 4 + faces + 1) << 3
  const width = (axes + faces) << 3
  const count = <f64>segments
  let left = 0
  let isBent = false
  pairTerms(segments)
  for (let row = first, at = first * size, to = first * width; row < end; row++, at += size, to += width) {
    const t = share(row)
    const place = isEven ? load<f64>(row << 3, K.PLACES_AT) : t * count
    if (!(t > 0 && t < 1 && place >= 0 && place < count)) {
      left = leave(row, left)
      continue
    }
    const whole = floor(place)
    const segment = lowBits(whole + K.ROUNDER)
    const terms = segment * 96
    const u = f64x2.splat(place - whole)
    const moved = f64x2.add(inline.always(cubics(terms, u)), firsts(numbers(at, 2), numbers(at, 6)))
    v128.store(to, madd(seconds(numbers(at, 2), numbers(at, 6)), f64x2.splat(t), moved), K.VALUES_AT)
    if (axes > 2) {
      const z = madd(
        madd(madd(shape(terms, 11), u, shape(terms, 10)), u, shape(terms, 9)),
        u,
        shape(terms, 8),
      )
      const value = madd(numbers(at, 11), f64x2.splat(t), f64x2.add(z, numbers(at, 10)))
      v128.store64_lane(to, value, 0, K.VALUES_AT + 16)
    }
    if (faces === 0) continue
    const angle = load<f64>(segments * 96 + (segment << 3), K.SHAPE_AT)
    store<f64>(to + width, angle * load<f64>(at + size, K.NUMBERS_AT - 8), K.VALUES_AT - 8)
    if (angle < 1) continue
    if (angle === Infinity && inline.always(noteSlope(row, terms, u))) isBent = true
    else left = leave(row, left)
  }
  if (isBent) faceAll(first, end, size, width)
  return left
}

/** The twin of slerp.ts. Its series has a loop to itself, in which the processor can work on several rows at once. */
export function slerp(first: i32, end: i32): i32 {
  let left = 0
  for (let row = first, at = first * 88; row < end; row++, at += 88) {
    const t = share(row)
    if (!(t > 0 && t < 1)) left = leave(row, left)
    const weights = f64x2.replace_lane(f64x2.splat(1 - t), 1, t)
    const angles = f64x2.mul(weights, v128.load64_splat(at, K.NUMBERS_AT + 64))
    const z = f64x2.mul(angles, angles)
    const sincs = inline.always(horner(inline.always(horner(all(At.Sinc + 8), z, At.Sinc + 4)), z, At.Sinc))
    v128.store(
      row << 5,
      f64x2.mul(f64x2.mul(weights, sincs), v128.load64_splat(at, K.NUMBERS_AT + 72)),
      K.VALUES_AT,
    )
  }
  for (let at = first * 88, to = first << 5; to < end << 5; at += 88, to += 32) {
    const away = v128.load64_splat(to, K.VALUES_AT)
    const toward = v128.load64_splat(to, K.VALUES_AT + 8)
    v128.store(to, madd(numbers(at, 0), away, f64x2.mul(numbers(at, 4), toward)), K.VALUES_AT)
    v128.store(to, madd(numbers(at, 2), away, f64x2.mul(numbers(at, 6), toward)), K.VALUES_AT + 16)
  }
  return left
}
