// Sampling and blending the rotations of a chunk of characters. Each loop is the twin of one in packages/core/src, and
// does the same operations in the same order, so that both give the same bits: change them together.
import * as R from '../src/rotation-memory'
import { add, all, mul, sub } from './pairs'

/** The places of the numbers that src/rotation-kernel.ts puts at the start of memory. */
enum At {
  One = 0,
  /** The inverse factorials of 3, 5 and so on to 13. */
  Series = 1,
  Reach = 7,
}

function turn(arc: i32, along: v128, across: v128, to: i32): void {
  v128.store(to, add(mul(v128.load(arc), along), mul(v128.load(arc, 32), across)))
  v128.store(to, add(mul(v128.load(arc, 16), along), mul(v128.load(arc, 48), across)), 16)
}

/**
 * The twin of `Arcs.sample`, in keys/curves.ts, two rows at a time. It samples those without a share too.
 * False if an ease has overshot the range of the series.
 */
export function sampleArcs(count: i32, arcs: i32, out: i32): bool {
  let isBeyond = i64x2.splat(0)
  // An odd count's last row is sampled twice.
  store<i32>(count << 2, load<i32>((count - 1) << 2, R.KEYS_AT), R.KEYS_AT)
  store<f64>(count << 3, 0, R.PROGRESS_AT)
  for (let row = 0, to = out; row < count; row += 2, to += 64) {
    const one = arcs + load<i32>(row << 2, R.KEYS_AT) * 72
    const other = arcs + load<i32>(row << 2, R.KEYS_AT + 4) * 72
    const angles = v128.load64_lane(other, v128.load64_zero(one, 64), 1, 64)
    const half = mul(v128.load(row << 3, R.PROGRESS_AT), angles)
    const h2 = mul(half, half)
    const h4 = mul(h2, h2)
    const highest = add(sub(all(At.Series + 3), mul(h2, all(At.Series + 4))), mul(h4, all(At.Series + 5)))
    const high = add(sub(all(At.Series + 1), mul(h2, all(At.Series + 2))), mul(h4, highest))
    const sine = mul(half, add(sub(all(At.One), mul(h2, all(At.Series))), mul(h4, high)))
    const squared = mul(sine, sine)
    const along = sub(all(At.One), add(squared, squared))
    const across = mul(add(sine, sine), f64x2.sqrt(sub(all(At.One), squared)))
    isBeyond = v128.or(isBeyond, f64x2.gt(h2, all(At.Reach)))
    inline.always(turn(one, f64x2.shuffle(along, along, 0, 0), f64x2.shuffle(across, across, 0, 0), to))
    inline.always(
      turn(other, f64x2.shuffle(along, along, 1, 1), f64x2.shuffle(across, across, 1, 1), to + 32),
    )
  }
  return !v128.any_true(isBeyond)
}

function dot(xy: v128, zw: v128, otherXy: v128, otherZw: v128): f64 {
  const low = mul(xy, otherXy)
  const high = mul(zw, otherZw)
  const sum = f64x2.extract_lane(low, 0) + f64x2.extract_lane(low, 1)
  return sum + f64x2.extract_lane(high, 0) + f64x2.extract_lane(high, 1)
}

/** The twin of `mixRotations`, in clips/mix-terms.ts. */
export function mixRotations(size: i32, count: i32): i32 {
  const end = size * R.ROWS * 8
  let doubts = 0
  for (let row = 0; row < count; row++) {
    let at = row << 3
    while (load<f64>(at, R.SHARES_AT) === 0 && at + R.ROWS * 8 < end) at += R.ROWS * 8
    const leadXy = v128.load(at << 2, R.POSES_AT)
    const leadZw = v128.load(at << 2, R.POSES_AT + 16)
    let xy = mul(v128.load64_splat(at, R.SHARES_AT), leadXy)
    let zw = mul(v128.load64_splat(at, R.SHARES_AT), leadZw)
    let others = 0
    let isFar = false
    for (at += R.ROWS * 8; at < end; at += R.ROWS * 8) {
      let share = load<f64>(at, R.SHARES_AT)
      if (share === 0) continue
      const poseXy = v128.load(at << 2, R.POSES_AT)
      const poseZw = v128.load(at << 2, R.POSES_AT + 16)
      const cosine = inline.always(dot(poseXy, poseZw, leadXy, leadZw))
      if (cosine <= Math.SQRT1_2) {
        if (cosine >= -Math.SQRT1_2) isFar = true
        if (cosine < -1e-12) share = -share
      }
      others++
      xy = add(xy, mul(f64x2.splat(share), poseXy))
      zw = add(zw, mul(f64x2.splat(share), poseZw))
    }
    if (isFar && others > 1) store<i32>(doubts++ << 2, row, R.DOUBTFUL_AT)
    const squared = inline.always(dot(xy, zw, xy, zw))
    const scale = f64x2.splat(squared > 0 ? 1 / Math.sqrt(squared) : 0)
    v128.store(row << 5, others === 0 ? leadXy : mul(xy, scale), R.MIXED_AT)
    v128.store(row << 5, others === 0 ? leadZw : mul(zw, scale), R.MIXED_AT + 16)
    if (others > 0 && !(squared > 0)) store<f64>(row << 5, 1, R.MIXED_AT + 24)
  }
  return doubts
}
