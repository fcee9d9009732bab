// The loops of the motions that crowds play. Each is the twin of a `run` in packages/core/src/feel, and does the same
// operations in the same order, so that both give the same bits: change them together.
import * as K from '../src/constants'

function share(row: i32): f64 {
  return load<f64>(row << 3, K.SHARES_AT)
}

/** These three take the address of a row, or of a part of the shape, and a place in it. */
function number(at: i32, place: i32): f64 {
  return load<f64>(at + (place << 3), K.NUMBERS_AT)
}

function shape(at: i32, place: i32): f64 {
  return load<f64>(at + (place << 3), K.SHAPE_AT)
}

function put(to: i32, part: i32, value: f64): void {
  store<f64>(to + (part << 3), value, K.VALUES_AT)
}

function cubic(at: i32, u: f64): f64 {
  return ((shape(at, 3) * u + shape(at, 2)) * u + shape(at, 1)) * u + shape(at, 0)
}

function all(value: f64): v128 {
  return f64x2.splat(value)
}

/** A number from 0 to 2^31, less a half, with an integer part in its low bits. Converting takes several times as long. */
function roundedDown(x: f64, rounder: f64): f64 {
  return x - 0.5 + rounder
}

function lowBits(x: f64): i32 {
  return <i32>reinterpret<i64>(x)
}

/** The twin of spring.ts. The shape has the terms of `count` even pieces. False at a row that is at an end. */
export function swing(first: i32, end: i32, width: i32, count: i32): bool {
  const pieces = <f64>count
  const rounder = K.ROUNDER
  for (let row = first, at = first * width * 24, to = first * width * 8; row < end; row++) {
    const t = share(row)
    if (!(t > 0 && t < 1)) return false
    const rounded = roundedDown(t * pieces, rounder)
    const u = all(t * pieces - (rounded - rounder))
    const piece = lowBits(rounded) << 6
    let left = f64x2.add(f64x2.mul(v128.load(piece, K.SHAPE_AT + 48), u), v128.load(piece, K.SHAPE_AT + 32))
    left = f64x2.add(f64x2.mul(left, u), v128.load(piece, K.SHAPE_AT + 16))
    left = f64x2.add(f64x2.mul(left, u), v128.load(piece, K.SHAPE_AT))
    const distance = f64x2.extract_lane(left, 0)
    const velocity = f64x2.extract_lane(left, 1)
    inline.always(swingPart(at, to, distance, velocity))
    if (width > 1) inline.always(swingPart(at + 24, to + 8, distance, velocity))
    if (width > 2) inline.always(swingPart(at + 48, to + 16, distance, velocity))
    if (width > 3) inline.always(swingPart(at + 72, to + 24, distance, velocity))
    at += width * 24
    to += width * 8
  }
  return true
}

function swingPart(at: i32, to: i32, distance: f64, velocity: f64): void {
  const goal = number(at, 1)
  put(to, 0, goal + ((number(at, 0) - goal) * distance + number(at, 2) * velocity))
}

/** The bucket may be one too low, which only makes the search longer. */
function placeAt(x: f64, lastBucket: f64): f64 {
  let at = load<i32>(lowBits(roundedDown(x * lastBucket, K.ROUNDER)) << 2, K.BUCKETS_AT) << 3
  while (load<f64>(at, K.PIECES_AT + 40) <= x) at += 40
  const u = x - load<f64>(at, K.PIECES_AT)
  const high = load<f64>(at, K.PIECES_AT + 32) * u + load<f64>(at, K.PIECES_AT + 24)
  return (high * u + load<f64>(at, K.PIECES_AT + 16)) * u + load<f64>(at, K.PIECES_AT + 8)
}

/** The twin of `angleAt`, in math/trigonometry.ts. */
function angleOf(x: f64, y: f64): f64 {
  const isSteep = abs(y) > abs(x)
  let tangent = isSteep ? abs(x) / abs(y) : abs(y) / abs(x)
  tangent /= 1 + sqrt(1 + tangent * tangent)
  tangent /= 1 + sqrt(1 + tangent * tangent)
  const z = tangent * tangent
  const high = 1.0 / 11 - (1.0 / 13 - (1.0 / 15 - (1.0 / 17 - z * (1.0 / 19)) * z) * z) * z
  let angle = 4 * tangent * (1 - (1.0 / 3 - (1.0 / 5 - (1.0 / 7 - (1.0 / 9 - high * z) * z) * z) * z) * z)
  if (isSteep) angle = Math.PI / 2 - angle
  if (x < 0) angle = Math.PI - angle
  return y < 0 ? -angle : angle
}

function slope(at: i32, u: f64): f64 {
  return (3 * shape(at, 3) * u + 2 * shape(at, 2)) * u + shape(at, 1)
}

/** A bent segment's heading in turns. Infinity where it is hardly moving. */
function headingOf(segment: i32, u: f64): f64 {
  const x = inline.always(slope(segment, u))
  const y = inline.always(slope(segment + 32, u))
  const bend =
    abs(shape(segment, 2)) + abs(shape(segment, 3)) + (abs(shape(segment, 6)) + abs(shape(segment, 7)))
  return abs(x) + abs(y) > 1e-8 * bend ? inline.always(angleOf(x, y)) / (2 * Math.PI) : Infinity
}

/**
 * The twin of travel.ts, with one angle or none. The shape has a route's terms, and then its angles.
 * False at a row that is at an end or beyond, or whose heading takes more work to find.
 *
 * @param lastBucket Of the table of places, or 0 if there is none.
 */
export function travel(first: i32, end: i32, axes: i32, faces: i32, segments: i32, lastBucket: i32): bool {
  const size = (axes * 4 + faces + 1) << 3
  const width = (axes + faces) << 3
  const count = <f64>segments
  const buckets = <f64>lastBucket
  for (let row = first, at = first * size, to = first * width; row < end; row++, at += size, to += width) {
    const t = share(row)
    if (!(t > 0 && t < 1)) return false
    const place = lastBucket > 0 ? inline.always(placeAt(t, buckets)) : t * count
    if (!(place >= 0 && place < count)) return false
    const whole = floor(place)
    const segment = lowBits(whole + K.ROUNDER)
    const terms = segment * 96
    const u = place - whole
    put(to, 0, inline.always(cubic(terms, u)) + number(at, 2) + number(at, 3) * t)
    if (axes > 1) put(to, 1, inline.always(cubic(terms + 32, u)) + number(at, 6) + number(at, 7) * t)
    if (axes > 2) put(to, 2, inline.always(cubic(terms + 64, u)) + number(at, 10) + number(at, 11) * t)
    if (faces === 0) continue
    let angle = shape(segments * 96, segment)
    if (!(angle < 1)) {
      if (angle === Infinity) angle = inline.always(headingOf(terms, u))
      if (!(angle < 1)) return false
    }
    put(to, axes, angle * number(at + size, -1))
  }
  return true
}

function horner(sum: v128, z: v128, term: f64): v128 {
  return f64x2.add(f64x2.mul(sum, z), all(term))
}

/** The twin of `sinc`, in math/trigonometry.ts. */
function sinc(x: v128): v128 {
  const z = f64x2.mul(x, x)
  let sum = horner(all(1.0 / 355687428096000), z, -1.0 / 1307674368000)
  sum = horner(horner(horner(sum, z, 1.0 / 6227020800), z, -1.0 / 39916800), z, 1.0 / 362880)
  return horner(horner(horner(horner(sum, z, -1.0 / 5040), z, 1.0 / 120), z, -1.0 / 6), z, 1)
}

/** The twin of slerp.ts. False at a row whose ease overshoots. */
export function slerp(first: i32, end: i32): bool {
  for (let row = first; row < end; row++) {
    const at = row * 88
    const t = share(row)
    if (!(t >= 0 && t <= 1)) return false
    let weights = f64x2.replace_lane(all(1 - t), 1, t)
    if (t !== 0 && t !== 1) {
      const sincs = inline.always(sinc(f64x2.mul(weights, all(number(at, 8)))))
      weights = f64x2.mul(f64x2.mul(weights, sincs), all(number(at, 9)))
    }
    const away = all(f64x2.extract_lane(weights, 0))
    const toward = all(f64x2.extract_lane(weights, 1))
    for (let half = 0; half < 32; half += 16) {
      const start = f64x2.mul(v128.load(at + half, K.NUMBERS_AT), away)
      v128.store(
        (row << 5) + half,
        f64x2.add(start, f64x2.mul(v128.load(at + half, K.NUMBERS_AT + 32), toward)),
        K.VALUES_AT,
      )
    }
  }
  return true
}
