// Eased progress, two rows at a time, and the loops that write copies of the game's columns.
// src/js-rows.ts does the same operations in the same order,
// so that both give the same bits: change them together.
import * as K from '../src/constants'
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

function easePair(at: i32, now: v128, family: i32, form: i32): void {
  const one = all(At.One)
  const first = v128.load(at * 2, K.TIMING_AT)
  const second = v128.load(at * 2, K.TIMING_AT + 16)
  const raw = mul(sub(now, f64x2.shuffle(first, second, 0, 2)), f64x2.shuffle(first, second, 1, 3))
  const t = f64x2.pmin(one, f64x2.pmax(all(At.Zero), raw))
  const u = form === K.IN ? t : sub(one, form === K.OUT ? t : f64x2.abs(sub(add(t, t), one)))
  let eased = inline.always(bend(u, family))
  if (form === K.OUT) eased = sub(one, eased)
  else if (form === K.IN_OUT) {
    const half = mul(eased, all(At.Half))
    eased = v128.bitselect(half, sub(one, half), f64x2.lt(t, all(At.Half)))
  }
  v128.store(at, eased, K.SHARES_AT)
}

function easeAll(count: i32, family: i32, form: i32): void {
  const now = all(At.Now)
  for (let at = 0; at < count * 8; at += 16) inline.always(easePair(at, now, family, form))
}

/** Each family gets a loop of its own: choosing inside one takes as long as the shorter curves do. */
export function ease(count: i32, family: i32, form: i32): void {
  if (family === K.LINEAR) inline.always(easeAll(count, K.LINEAR, K.IN))
  else if (family === K.SMOOTHSTEP) inline.always(easeAll(count, K.SMOOTHSTEP, K.IN))
  else if (family === K.QUAD) inline.always(easeAll(count, K.QUAD, form))
  else if (family === K.CUBIC) inline.always(easeAll(count, K.CUBIC, form))
  else if (family === K.QUART) inline.always(easeAll(count, K.QUART, form))
  else if (family === K.QUINT) inline.always(easeAll(count, K.QUINT, form))
  else if (family === K.SINE) inline.always(easeAll(count, K.SINE, form))
  else if (family === K.EXPO) inline.always(easeAll(count, K.EXPO, form))
  else if (family === K.CIRC) inline.always(easeAll(count, K.CIRC, form))
  else if (family === K.BACK) inline.always(easeAll(count, K.BACK, form))
  else if (family === K.ELASTIC) inline.always(easeAll(count, K.ELASTIC, form))
  else if (family === K.BOUNCE) inline.always(easeAll(count, K.BOUNCE, form))
}

/** The address of the piece that has `x`, from 0 to 1. */
function pieceAt(x: f64, bucket: i32): i32 {
  let at = K.PIECES_AT + (load<i32>(bucket << 2, K.BUCKETS_AT) << 3)
  // The first test is apart from the loop, each turn of which checks the stack.
  if (load<f64>(at, 40) <= x) {
    do at += 40
    while (load<f64>(at, 40) <= x)
  }
  return at
}

/** Puts the y of each share at the address `to`, and may put one more. A share beyond an end counts as that end. */
export function reshape(first: i32, end: i32, lastBucket: f64, to: i32): void {
  const scale = f64x2.splat(lastBucket)
  for (let at = first * 8; at < end * 8; at += 16) {
    const x = f64x2.pmin(all(At.One), f64x2.pmax(all(At.Zero), v128.load(at, K.SHARES_AT)))
    // Rounding leaves an integer in the low bits. It may be one too low, which only makes the search longer.
    const buckets = add(sub(mul(x, scale), all(At.Half)), all(At.Rounder))
    const a = inline.always(pieceAt(f64x2.extract_lane(x, 0), i32x4.extract_lane(buckets, 0)))
    const b = inline.always(pieceAt(f64x2.extract_lane(x, 1), i32x4.extract_lane(buckets, 2)))
    const u = sub(x, f64x2.shuffle(v128.load(a), v128.load(b), 0, 2))
    const low = v128.load(a, 8)
    const high = v128.load(a, 24)
    const otherLow = v128.load(b, 8)
    const otherHigh = v128.load(b, 24)
    let sum = add(mul(f64x2.shuffle(high, otherHigh, 1, 3), u), f64x2.shuffle(high, otherHigh, 0, 2))
    sum = add(mul(sum, u), f64x2.shuffle(low, otherLow, 1, 3))
    v128.store(to + at, add(mul(sum, u), f64x2.shuffle(low, otherLow, 0, 2)))
  }
}

// The rest are the twins of write-lines.ts and scatter.ts, in packages/core/src/rows. They write `parts` neighbouring
// columns of `length` Float32s, from the address `column` on. A hole's index, read without its sign, is beyond those.

/** Two values of a row: from the [from, to] pairs at `at`, which are Float32s, or else as they lie among the values. */
function twoValues(row: i32, at: i32, isLine: bool): v128 {
  if (!isLine) return v128.load(at)
  const ends = v128.load(at)
  const from = f64x2.promote_low_f32x4(f32x4.shuffle(ends, ends, 0, 2, 1, 3))
  const to = f64x2.promote_low_f32x4(f32x4.shuffle(ends, ends, 1, 3, 0, 2))
  return add(from, mul(sub(to, from), v128.load64_splat(row << 1, K.SHARES_AT)))
}

function writeRow(row: i32, at: i32, parts: i32, length: u32, column: u32, isLine: bool): void {
  const index = load<u32>(row, K.INDICES_AT)
  if (index >= length) return
  const to = column + (index << 2)
  const low = f32x4.demote_f64x2_zero(inline.always(twoValues(row, at, isLine)))
  store<f32>(to, f32x4.extract_lane(low, 0))
  if (parts > 1) v128.store32_lane(to + length * 4, low, 1)
  if (parts < 3) return
  const high = f32x4.demote_f64x2_zero(inline.always(twoValues(row, at + 16, isLine)))
  store<f32>(to + length * 8, f32x4.extract_lane(high, 0))
  if (parts > 3) v128.store32_lane(to + length * 12, high, 1)
}

/** `first` is where the first row's numbers lie, and `step` how far apart the rows' are, in bytes. */
function writeRows(
  count: i32,
  first: i32,
  step: i32,
  parts: i32,
  length: u32,
  column: u32,
  isLine: bool,
): void {
  store<i32>(count << 2, -1, K.INDICES_AT)
  for (let row = 0, at = first; row < count << 2; row += 8, at += step << 1) {
    inline.always(writeRow(row, at, parts, length, column, isLine))
    inline.always(writeRow(row + 4, at + step, parts, length, column, isLine))
  }
}

export function writeLines(count: i32, first: i32, step: i32, parts: i32, length: u32, column: u32): void {
  if (parts === 2) inline.always(writeRows(count, K.NUMBERS_AT + first, step, 2, length, column, true))
  else inline.always(writeRows(count, K.NUMBERS_AT + first, step, parts, length, column, true))
}

export function scatter(count: i32, first: i32, step: i32, parts: i32, length: u32, column: u32): void {
  inline.always(writeRows(count, K.VALUES_AT + first, step, parts, length, column, false))
}

/** Whether a Float32 can hold each of the first `count` values. */
export function areOrdinary(count: i32): bool {
  let sum = all(At.Zero)
  v128.store(count << 3, sum, K.VALUES_AT)
  v128.store(count << 3, sum, K.VALUES_AT + 16)
  for (let at = 0; at < count << 3; at += 32)
    sum = add(sum, add(square(v128.load(at, K.VALUES_AT)), square(v128.load(at, K.VALUES_AT + 16))))
  return f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1) < 9e76
}
