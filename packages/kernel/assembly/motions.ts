// The loops of the motions that crowds play. Each is the twin of a `run` in packages/core/src/feel, and does the same
// operations in the same order, so that both give the same bits: change them together. It leaves to its twin the rows
// that are at an end or beyond, or whose shape has no copy, and gives their count.
import * as K from '../src/constants'
import {
  At,
  all,
  cubics,
  firsts,
  isMoving,
  isOnShape,
  leave,
  lowBits,
  madd,
  pair,
  seconds,
  shapeAt,
  sincs,
  twice,
} from './motion-parts'

export { travel, walk } from './travel'
export { punch, shake } from './wobbles'

/** Two fields of a row. Where it has only one, the second value lands on the next row's first. */
function swingPair(own: i32, to: i32, width: i32, left: v128): void {
  const goal = pair(own, width)
  const velocity = f64x2.mul(pair(own, width * 2), seconds(left, left))
  v128.store(to, f64x2.add(goal, madd(f64x2.sub(pair(own, 0), goal), firsts(left, left), velocity)))
}

function swingAll(count: i32, width: i32): i32 {
  let own = K.NUMBERS_AT
  let to = K.VALUES_AT
  let left = 0
  for (let at = 0; at < count << 3; at += 8, own += width * 24, to += width * 8) {
    const curve = shapeAt(at)
    if (!isOnShape(at, curve)) {
      left = leave(at, left)
      continue
    }
    const place = f64x2.mul(v128.load64_splat(at, K.SHARES_AT), twice(curve, 0))
    const rounded = f64x2.add(f64x2.sub(place, all(At.Half)), all(At.Rounder))
    const u = f64x2.sub(place, f64x2.sub(rounded, all(At.Rounder)))
    const both = inline.always(cubics(curve + K.SPRING_TERMS * 8 + (lowBits(rounded) << 6), u))
    inline.always(swingPair(own, to, width, both))
    if (width > 2) inline.always(swingPair(own + 16, to + 16, width, both))
  }
  return left
}

/** The twin of spring.ts. */
export function swing(count: i32, width: i32): i32 {
  if (width === 2) return inline.always(swingAll(count, 2))
  return inline.always(swingAll(count, width))
}

/** The twin of slerp.ts. Its series has a loop to itself, in which the processor can work on several rows at once. */
export function slerp(count: i32): i32 {
  let left = 0
  for (let at = 0, own = K.NUMBERS_AT; at < count << 3; at += 8, own += 88) {
    if (!isMoving(at)) left = leave(at, left)
    const t = v128.load64_splat(at, K.SHARES_AT)
    const weights = firsts(f64x2.sub(all(At.Sinc), t), t)
    const ratios = inline.always(sincs(f64x2.mul(weights, twice(own, 8))))
    v128.store(at << 2, f64x2.mul(f64x2.mul(weights, ratios), twice(own, 9)), K.VALUES_AT)
  }
  for (let to = K.VALUES_AT, own = K.NUMBERS_AT; to < K.VALUES_AT + (count << 5); to += 32, own += 88) {
    const away = twice(to, 0)
    const toward = twice(to, 1)
    v128.store(to, madd(pair(own, 0), away, f64x2.mul(pair(own, 4), toward)))
    v128.store(to, madd(pair(own, 2), away, f64x2.mul(pair(own, 6), toward)), 16)
  }
  return left
}
