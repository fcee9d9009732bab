// The twin of write-lines.ts and scatter.ts, in packages/core/src/rows. It writes `parts` neighbouring columns of
// `length` Float32s, from the address `column` on. A hole's index, read without its sign, is beyond those.
import * as K from '../src/constants'
import { add, mul, sub } from './pairs'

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
export function writeRows(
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
