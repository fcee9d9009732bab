// Eased progress, two rows at a time, and the loops that write copies of the game's columns.
// src/js-rows.ts does the same operations in the same order,
// so that both give the same bits: change them together.
import * as K from '../src/constants'
import { writeRows } from './columns'
import { add, all, mul, sub } from './pairs'

/** The places of the numbers that src/simd-rows.ts puts at the start of memory. */
enum At {
  Now = 0,
  A = 1,
  B = 2,
  C = 3,
  One = 4,
  Half = 5,
  Rounder = 6,
  /** From the first term to the sixth. */
  Cos = 7,
  /** From the first term to the seventh, then the floor and the stretch. */
  Exp = 13,
  /** The steepness, then the place and height of three apexes. */
  Bounce = 22,
  Zero = 29,
}

function square(a: v128): v128 {
  return f64x2.mul(a, a)
}

// A series is summed in pairs of terms. One term after another, each step would wait for the last.

/** The term at `place`, and x times the next. */
function twoTerms(x: v128, place: i32): v128 {
  return add(mul(all(place + 1), x), all(place))
}

function quarterCosine(z: v128): v128 {
  const x = square(z)
  const low = add(mul(twoTerms(x, At.Cos + 1), square(x)), add(mul(all(At.Cos), x), all(At.One)))
  const high = add(mul(all(At.Cos + 5), square(x)), twoTerms(x, At.Cos + 3))
  return add(mul(high, square(square(x))), low)
}

function expo(u: v128): v128 {
  const z = sub(u, all(At.One))
  const low = add(mul(twoTerms(z, At.Exp + 1), square(z)), add(mul(all(At.Exp), z), all(At.One)))
  const high = add(mul(twoTerms(z, At.Exp + 5), square(z)), twoTerms(z, At.Exp + 3))
  const root = add(mul(high, square(square(z))), low)
  return mul(sub(square(square(square(square(root)))), all(At.Exp + 7)), all(At.Exp + 8))
}

function cosineOfTurns(turns: v128): v128 {
  const rest = sub(turns, sub(add(turns, all(At.Rounder)), all(At.Rounder)))
  const half = square(inline.always(quarterCosine(add(rest, rest))))
  return sub(add(half, half), all(At.One))
}

function arc(u: v128, at: i32, height: i32): v128 {
  return sub(all(height), mul(square(sub(u, all(at))), all(At.Bounce)))
}

function bounce(u: v128): v128 {
  const large = f64x2.pmax(arc(u, At.One, At.One), arc(u, At.Bounce + 1, At.Bounce + 2))
  return f64x2.pmax(
    large,
    f64x2.pmax(arc(u, At.Bounce + 3, At.Bounce + 4), arc(u, At.Bounce + 5, At.Bounce + 6)),
  )
}

/** The `In` form of each family. */
function bend(u: v128, family: i32): v128 {
  switch (family) {
    case K.SMOOTHSTEP:
      return mul(square(u), sub(f64x2.splat(3), add(u, u)))
    case K.QUAD:
      return square(u)
    case K.CUBIC:
      return mul(square(u), u)
    case K.QUART:
      return square(square(u))
    case K.QUINT:
      return mul(square(square(u)), u)
    case K.SINE:
      return sub(all(At.One), inline.always(quarterCosine(u)))
    case K.CIRC:
      return sub(all(At.One), f64x2.sqrt(sub(all(At.One), square(u))))
    case K.BACK:
      return mul(square(u), add(u, mul(all(At.A), sub(u, all(At.One)))))
    case K.EXPO:
    case K.ELASTIC: {
      const rise = inline.always(expo(u))
      if (family === K.EXPO) return rise
      return mul(
        mul(all(At.A), rise),
        inline.always(cosineOfTurns(add(mul(sub(u, all(At.One)), all(At.B)), all(At.C)))),
      )
    }
    case K.BOUNCE:
      return inline.always(bounce(u))
  }
  return u
}

// The work is done in passes. In one long loop each step would wait for the last, and too few rows would be under way.

/** Gives each row the progress that the `In` form takes. For `InOut`, it also notes the row's own. */
function fold(end: i32, form: i32): void {
  const now = all(At.Now)
  const zero = all(At.Zero)
  const one = all(At.One)
  for (let at = 0; at < end; at += 16) {
    const first = v128.load(at * 2, K.TIMING_AT)
    const second = v128.load(at * 2, K.TIMING_AT + 16)
    const raw = mul(sub(now, f64x2.shuffle(first, second, 0, 2)), f64x2.shuffle(first, second, 1, 3))
    const t = f64x2.pmin(one, f64x2.pmax(zero, raw))
    if (form === K.IN_OUT) v128.store(at, t, K.PLACES_AT)
    const u = form === K.IN ? t : sub(one, form === K.OUT ? t : f64x2.abs(sub(add(t, t), one)))
    v128.store(at, u, K.SHARES_AT)
  }
}

function bendAll(end: i32, family: i32, form: i32): void {
  for (let at = 0; at < end; at += 16) {
    const eased = inline.always(bend(v128.load(at, K.SHARES_AT), family))
    v128.store(at, form === K.OUT ? sub(all(At.One), eased) : eased, K.SHARES_AT)
  }
}

/** Puts the two halves of an `InOut` curve together. */
function unfold(end: i32): void {
  const one = all(At.One)
  const middle = all(At.Half)
  for (let at = 0; at < end; at += 16) {
    const half = mul(v128.load(at, K.SHARES_AT), middle)
    const isEarly = f64x2.lt(v128.load(at, K.PLACES_AT), middle)
    v128.store(at, v128.bitselect(half, sub(one, half), isEarly), K.SHARES_AT)
  }
}

/** Each form and family gets a loop of its own: choosing inside one takes as long as the shorter curves do. */
export function ease(count: i32, family: i32, form: i32): void {
  const end = count * 8
  if (form === K.IN) inline.always(fold(end, K.IN))
  else if (form === K.OUT) inline.always(fold(end, K.OUT))
  else inline.always(fold(end, K.IN_OUT))

  if (family === K.SMOOTHSTEP) inline.always(bendAll(end, K.SMOOTHSTEP, form))
  else if (family === K.QUAD) inline.always(bendAll(end, K.QUAD, form))
  else if (family === K.CUBIC) inline.always(bendAll(end, K.CUBIC, form))
  else if (family === K.QUART) inline.always(bendAll(end, K.QUART, form))
  else if (family === K.QUINT) inline.always(bendAll(end, K.QUINT, form))
  else if (family === K.SINE) inline.always(bendAll(end, K.SINE, form))
  else if (family === K.EXPO) inline.always(bendAll(end, K.EXPO, form))
  else if (family === K.CIRC) inline.always(bendAll(end, K.CIRC, form))
  else if (family === K.BACK) inline.always(bendAll(end, K.BACK, form))
  else if (family === K.ELASTIC) inline.always(bendAll(end, K.ELASTIC, form))
  else if (family === K.BOUNCE) inline.always(bendAll(end, K.BOUNCE, form))
  if (form === K.IN_OUT) unfold(end)
}

/** Notes the address of the piece that has the share at an offset, given a bucket that is not beyond it. */
function findPiece(at: i32, x: f64, bucket: i32): void {
  let piece = load<i32>(bucket << 2, K.BUCKETS_AT) << 3
  // The first step is taken without a branch, which would often be mispredicted. Each turn of a loop checks the stack.
  piece += select(40, 0, load<f64>(piece, K.PIECES_AT + 40) <= x)
  if (load<f64>(piece, K.PIECES_AT + 40) <= x) {
    do piece += 40
    while (load<f64>(piece, K.PIECES_AT + 40) <= x)
  }
  store<i32>(at, piece, K.SLOPES_AT)
}

/** Replaces each share, which lies in 0 to 1, by its y. */
export function reshape(count: i32, lastBucket: f64): void {
  const scale = f64x2.splat(lastBucket)
  const rounder = all(At.Rounder)
  for (let at = 0; at < count * 8; at += 16) {
    // Rounding leaves an integer in the low bits.
    const buckets = add(mul(v128.load(at, K.SHARES_AT), scale), rounder)
    inline.always(findPiece(at, load<f64>(at, K.SHARES_AT), i32x4.extract_lane(buckets, 0)))
    inline.always(findPiece(at + 8, load<f64>(at, K.SHARES_AT + 8), i32x4.extract_lane(buckets, 2)))
  }
  for (let at = 0; at < count * 8; at += 16) {
    const a = load<i32>(at, K.SLOPES_AT)
    const b = load<i32>(at, K.SLOPES_AT + 8)
    const u = sub(
      v128.load(at, K.SHARES_AT),
      f64x2.shuffle(v128.load(a, K.PIECES_AT), v128.load(b, K.PIECES_AT), 0, 2),
    )
    const low = v128.load(a, K.PIECES_AT + 8)
    const high = v128.load(a, K.PIECES_AT + 24)
    const otherLow = v128.load(b, K.PIECES_AT + 8)
    const otherHigh = v128.load(b, K.PIECES_AT + 24)
    let sum = add(mul(f64x2.shuffle(high, otherHigh, 1, 3), u), f64x2.shuffle(high, otherHigh, 0, 2))
    sum = add(mul(sum, u), f64x2.shuffle(low, otherLow, 1, 3))
    v128.store(at, add(mul(sum, u), f64x2.shuffle(low, otherLow, 0, 2)), K.SHARES_AT)
  }
}

export function writeLines(count: i32, first: i32, step: i32, parts: i32, length: u32, column: u32): void {
  if (parts === 2) inline.always(writeRows(count, K.NUMBERS_AT + first, step, 2, length, column, true))
  else inline.always(writeRows(count, K.NUMBERS_AT + first, step, parts, length, column, true))
}
