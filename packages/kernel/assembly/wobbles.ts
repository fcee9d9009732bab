// Punches and shakes. They take two fields of a row at a time, and a spare value lands on the next row's first.
import * as K from '../src/constants'
import { At, all, firsts, isMoving, leave, madd, number, pair, seconds, sincs, twice } from './motion-parts'
import { add, mul, sub } from './pairs'

/** Negates each number whose whole number, once `ROUNDER` is added to that, is odd. */
function negatedIfOdd(x: v128, rounded: v128): v128 {
  return v128.xor(x, i64x2.shl(rounded, 63))
}

/** The twin of punch.ts. */
export function punch(count: i32, width: i32): i32 {
  let own = K.NUMBERS_AT
  let to = K.VALUES_AT
  let left = 0
  for (let at = 0; at < count << 3; at += 8, own += (width + 1) * 8, to += width * 8) {
    if (!isMoving(at)) left = leave(at, left)
    const t = v128.load64_splat(at, K.SHARES_AT)
    const turns = mul(t, twice(own, 0))
    const nearest = f64x2.floor(add(turns, all(At.Half)))
    const angle = mul(sub(turns, nearest), all(At.Pi))
    const rest = sub(all(At.Sinc), t)
    const sine = mul(negatedIfOdd(angle, add(nearest, all(At.Rounder))), inline.always(sincs(angle)))
    const offset = mul(sine, mul(rest, rest))
    v128.store(to, madd(pair(own, 1), offset, f64x2.splat(0)))
    if (width > 2) v128.store(to, madd(pair(own, 3), offset, f64x2.splat(0)), 16)
  }
  return left
}

/** Four at once. */
function heightsOf(seeds: v128, legs: v128): v128 {
  let bits = i32x4.add(
    i32x4.mul(v128.xor(seeds, i32x4.splat(0x2545f491)), i32x4.splat(0x9e3779b1)),
    i32x4.mul(i32x4.add(legs, i32x4(1, 1, 2, 2)), i32x4.splat(0x85ebca6b)),
  )
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 15)), i32x4.splat(0x2c1b3c6d))
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 12)), i32x4.splat(0x297a2d39))
  bits = i32x4.shr_u(v128.xor(bits, i32x4.shr_u(bits, 15)), 8)
  return i32x4.add(i32x4.add(bits, bits), i32x4.add(bits, i32x4.splat(1 << 24)))
}

/** @param leg With `ROUNDER` added. */
function shakePair(own: i32, to: i32, leg: v128, ofHere: v128, ofNext: v128): void {
  const seeds = add(seconds(pair(own, 0), pair(own, 2)), all(At.Rounder))
  const heights = inline.always(
    heightsOf(i32x4.shuffle(seeds, seeds, 0, 2, 0, 2), i32x4.shuffle(leg, leg, 0, 0, 0, 0)),
  )
  const here = mul(ofHere, f64x2.convert_low_i32x4_s(heights))
  const height = sub(here, mul(ofNext, f64x2.convert_low_i32x4_s(seconds(heights, heights))))
  const amounts = negatedIfOdd(f64x2.neg(firsts(pair(own, 0), pair(own, 2))), v128.xor(seeds, leg))
  v128.store(to, madd(mul(amounts, height), f64x2.splat(1.0 / 67108864.0), f64x2.splat(0)))
}

/** The twin of shake.ts. */
export function shake(count: i32, width: i32): i32 {
  let own = K.NUMBERS_AT
  let to = K.VALUES_AT
  let left = 0
  for (let at = 0; at < count << 3; at += 8, own += (width + 1) * 16, to += width * 8) {
    if (!isMoving(at) || number(own, 0) > 1e15) left = leave(at, left)
    const share = v128.load64_splat(at, K.SHARES_AT)
    const one = all(At.Sinc)
    const legs = twice(own, 0)
    const fade = sub(one, mul(twice(own, 1), share))
    const whole = f64x2.floor(mul(share, legs))
    const t = sub(mul(share, legs), whole)
    const next = mul(mul(t, t), sub(f64x2.splat(3), add(t, t)))
    const isPastStart = v128.and(f64x2.ge(whole, one), f64x2.lt(whole, legs))
    const ofHere = v128.and(mul(sub(one, next), fade), isPastStart)
    const ofNext = v128.and(mul(next, fade), f64x2.lt(add(whole, one), legs))
    const leg = add(whole, all(At.Rounder))
    inline.always(shakePair(own + 16, to, leg, ofHere, ofNext))
    if (width > 2) inline.always(shakePair(own + 48, to + 16, leg, ofHere, ofNext))
  }
  return left
}
