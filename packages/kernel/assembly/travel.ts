// Rows on a route, and the way that they face.
import * as K from '../src/constants'
import {
  At,
  all,
  cubics,
  firsts,
  isMoving,
  leave,
  lowBits,
  madd,
  number,
  pair,
  seconds,
} from './motion-parts'

/** A shape begins with the route's first point and its last. */
const TERMS_AT = K.SHAPE_AT + K.ROUTE_ENDS * 8

/** Takes two coordinates of a point, from `axis` on, from the route to a row's own way. */
function onOwnWay(point: v128, t: v128, own: i32, axis: i32, axes: i32): v128 {
  const moved = f64x2.sub(pair(own, axis), pair(K.SHAPE_AT, axis))
  const missed = f64x2.sub(f64x2.sub(pair(own, axes + axis), pair(K.SHAPE_AT, 3 + axis)), moved)
  return madd(missed, t, f64x2.add(point, moved))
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
  for (let at = TERMS_AT; at < TERMS_AT + segments * 96; at += 96) {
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
  const size = (axes * 2 + faces + 1) << 3
  const width = (axes + faces) << 3
  const angles = TERMS_AT + segments * 96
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
      const terms = TERMS_AT + segment * 96
      const u = f64x2.sub(place, whole)
      v128.store(to, inline.always(onOwnWay(inline.always(cubics(terms, u)), t, own, 0, axes)))
      if (axes > 2) {
        const z = madd(madd(madd(pair(terms, 11), u, pair(terms, 10)), u, pair(terms, 9)), u, pair(terms, 8))
        v128.store64_lane(to, inline.always(onOwnWay(z, t, own, 2, axes)), 0, 16)
      }
      if (faces === 0) continue
      const angle = number(angles, segment)
      store<f64>(to + (axes << 3), angle * number(own, axes * 2 + 1))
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

function walkAll(first: i32, end: i32, axes: i32, faces: i32): i32 {
  let own = K.NUMBERS_AT + first * (axes * 2 + faces + 1) * 8
  let to = K.VALUES_AT + first * (axes + faces) * 8
  let left = 0
  for (
    let at = first << 3;
    at < end << 3;
    at += 8, own += (axes * 2 + faces + 1) * 8, to += (axes + faces) * 8
  ) {
    if (!isMoving(at)) {
      left = leave(at, left)
      continue
    }
    const t = v128.load64_splat(at, K.SHARES_AT)
    let leg = TERMS_AT + (load<i32>(load<i32>(at, K.PLACES_AT) << 2, K.BUCKETS_AT) << 4)
    while (number(leg, K.LEG_END) <= f64x2.extract_lane(t, 0)) leg += K.LEG_SIZE * 8
    const point = madd(pair(leg, K.LEG_SLOPE), t, pair(leg, 0))
    v128.store(to, inline.always(onOwnWay(point, t, own, 0, axes)))
    if (axes > 2) {
      const z = madd(pair(leg, K.LEG_SLOPE + 2), t, pair(leg, 2))
      v128.store64_lane(to, inline.always(onOwnWay(z, t, own, 2, axes)), 0, 16)
    }
    if (faces > 0) store<f64>(to + axes * 8, number(leg, K.LEG_ANGLE) * number(own, axes * 2 + 1))
  }
  return left
}

/** The same for a route whose shape has its legs. Its buckets lead to those. */
export function walk(first: i32, end: i32, axes: i32, faces: i32, lastBucket: f64): i32 {
  // Rounding leaves a bucket in the low bits. It may be one too low, which only makes the search longer.
  for (let at = first << 3; at < end << 3; at += 16) {
    const place = f64x2.mul(v128.load(at, K.SHARES_AT), f64x2.splat(lastBucket))
    v128.store(at, f64x2.add(f64x2.sub(place, all(At.Half)), all(At.Rounder)), K.PLACES_AT)
  }
  if (axes === 2 && faces === 1) return inline.always(walkAll(first, end, 2, 1))
  return inline.always(walkAll(first, end, axes, faces))
}
