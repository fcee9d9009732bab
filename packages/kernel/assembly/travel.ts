// Rows on a route, and the way that they face.
import * as K from '../src/constants'
import {
  At,
  all,
  cubics,
  firsts,
  isOnShape,
  leave,
  lowBits,
  madd,
  number,
  pair,
  seconds,
  shapeAt,
  twice,
} from './motion-parts'

// The places of a route's integers, in bytes.
const SEGMENTS = K.ROUTE_INTEGERS * 8
const FIRST_SEGMENT = SEGMENTS + 4
const IS_EVEN = SEGMENTS + 8

/** Takes two coordinates of a point, from `axis` on, from the route to a row's own way. */
function onOwnWay(point: v128, t: v128, route: i32, own: i32, axis: i32, axes: i32): v128 {
  const moved = f64x2.sub(pair(own, axis), pair(route, axis))
  const missed = f64x2.sub(f64x2.sub(pair(own, axes + axis), pair(route, K.ROUTE_END + axis)), moved)
  return madd(missed, t, f64x2.add(point, moved))
}

/** The address in the bucket of an even route that is nearest to a share. */
function inBucket(route: i32, t: v128, rounder: v128): i32 {
  const bucket = lowBits(madd(t, twice(route, K.ROUTE_SCALE), rounder))
  return load<i32>(route + (bucket << 2), K.ROUTE_BUCKETS * 8)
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

/** Gives a row an angle, if its own is still Infinity. */
function face(angle: f64, to: i32): void {
  if (load<f64>(to, K.VALUES_AT) === Infinity) store<f64>(to, angle, K.VALUES_AT)
}

/** Two rows at a time, from their slopes. Their places and their timing are no longer needed, and serve as scratch. */
function faceAll(count: i32, width: i32, turn: f64): void {
  for (let at = 0; at < count << 3; at += 16) {
    const one = v128.load(at << 1, K.SLOPES_AT)
    const other = v128.load(at << 1, K.SLOPES_AT + 16)
    const tangents = inline.always(tangentsOf(firsts(one, other), seconds(one, other), K.TIMING_AT + at))
    v128.store(at, tangents, K.PLACES_AT)
  }
  for (let at = 0; at < count << 3; at += 16) {
    const angles = inline.always(arctangents(v128.load(at, K.PLACES_AT), v128.load(at, K.TIMING_AT)))
    v128.store(at, angles, K.PLACES_AT)
  }
  for (let row = 0; row < count; row += 2) {
    const one = v128.load(row << 4, K.SLOPES_AT)
    const other = v128.load(row << 4, K.SLOPES_AT + 16)
    const angles = inline.always(
      inOctants(v128.load(row << 3, K.PLACES_AT), firsts(one, other), seconds(one, other)),
    )
    const turns = f64x2.div(angles, all(At.TwoPi))
    inline.always(face(f64x2.extract_lane(turns, 0) * turn, (row + 1) * width - 8))
    inline.always(face(f64x2.extract_lane(turns, 1) * turn, (row + 2) * width - 8))
  }
}

/** The twin of `applyPieces`, for an even route. */
function evenPlace(route: i32, at: i32): f64 {
  const t = load<f64>(at, K.SHARES_AT)
  let piece = inline.always(inBucket(route, v128.load64_splat(at, K.SHARES_AT), all(At.Rounder)))
  // The first step is taken without a branch, which would often be mispredicted.
  piece += select(40, 0, number(piece, 5) <= t)
  while (number(piece, 5) <= t) piece += 40
  const u = t - number(piece, 0)
  return ((number(piece, 4) * u + number(piece, 3)) * u + number(piece, 2)) * u + number(piece, 1)
}

/** Notes how many segments each row has come, or −1 for one that is left to the twin. */
function placeAll(count: i32): void {
  for (let at = 0; at < count << 3; at += 8) {
    const route = shapeAt(at)
    let place: f64 = -1
    if (isOnShape(at, route)) {
      if (load<i32>(route, IS_EVEN) !== 0) place = inline.always(evenPlace(route, at))
      else place = load<f64>(at, K.SHARES_AT) * number(route, K.ROUTE_SCALE)
    }
    store<f64>(at, place, K.PLACES_AT)
  }
}

function travelAll(count: i32, axes: i32, faces: i32, turn: f64): i32 {
  const size = (axes * 2 + faces) << 3
  const width = (axes + faces) << 3
  let left = 0
  let isBent = false
  for (let at = 0, own = K.NUMBERS_AT, to = K.VALUES_AT; at < count << 3; at += 8, own += size, to += width) {
    const route = shapeAt(at)
    const place = v128.load64_splat(at, K.PLACES_AT)
    const whole = f64x2.floor(place)
    const segment = <u32>lowBits(f64x2.add(whole, all(At.Rounder)))
    if (segment < load<u32>(route, SEGMENTS)) {
      const t = v128.load64_splat(at, K.SHARES_AT)
      const terms = load<i32>(route, FIRST_SEGMENT) + segment * K.SEGMENT_SIZE * 8
      const u = f64x2.sub(place, whole)
      v128.store(to, inline.always(onOwnWay(inline.always(cubics(terms, u)), t, route, own, 0, axes)))
      if (axes > 2) {
        const ofZ = terms + K.SEGMENT_Z * 8
        const z = madd(madd(madd(pair(ofZ, 3), u, pair(ofZ, 2)), u, pair(ofZ, 1)), u, pair(ofZ, 0))
        v128.store64_lane(to, inline.always(onOwnWay(z, t, route, own, 2, axes)), 0, 16)
      }
      if (faces === 0) continue
      const angle = number(terms, K.SEGMENT_ANGLE)
      store<f64>(to + (axes << 3), angle * turn)
      if (angle < 1) continue
      isBent = true
      if (angle === Infinity && inline.always(noteSlope(at, terms, u))) continue
    }
    left = leave(at, left)
  }
  if (isBent) faceAll(count, width, turn)
  return left
}

/** The twin of travel.ts, for two axes or three, with one angle or none, on routes that have segments. */
export function travel(count: i32, axes: i32, faces: i32, turn: f64): i32 {
  placeAll(count)
  if (axes === 2 && faces === 1) return inline.always(travelAll(count, 2, 1, turn))
  return inline.always(travelAll(count, axes, faces, turn))
}

function walkAll(count: i32, axes: i32, faces: i32, turn: f64): i32 {
  const size = (axes * 2 + faces) << 3
  const width = (axes + faces) << 3
  const rounder = all(At.Rounder)
  let left = 0
  for (let at = 0, own = K.NUMBERS_AT, to = K.VALUES_AT; at < count << 3; at += 8, own += size, to += width) {
    const route = shapeAt(at)
    if (!isOnShape(at, route)) {
      left = leave(at, left)
      continue
    }
    const t = v128.load64_splat(at, K.SHARES_AT)
    let leg = inline.always(inBucket(route, t, rounder))
    if (number(leg, K.LEG_END) <= f64x2.extract_lane(t, 0)) {
      do leg += K.LEG_SIZE * 8
      while (number(leg, K.LEG_END) <= f64x2.extract_lane(t, 0))
    }
    const point = madd(pair(leg, K.LEG_SLOPE), t, pair(leg, 0))
    v128.store(to, inline.always(onOwnWay(point, t, route, own, 0, axes)))
    if (axes > 2) {
      const z = madd(pair(leg, K.LEG_SLOPE + 2), t, pair(leg, 2))
      v128.store64_lane(to, inline.always(onOwnWay(z, t, route, own, 2, axes)), 0, 16)
    }
    if (faces > 0) store<f64>(to + axes * 8, number(leg, K.LEG_ANGLE) * turn)
  }
  return left
}

/** The same on routes that have legs. */
export function walk(count: i32, axes: i32, faces: i32, turn: f64): i32 {
  if (axes === 2 && faces === 1) return inline.always(walkAll(count, 2, 1, turn))
  return inline.always(walkAll(count, axes, faces, turn))
}
