// Takes the values of any motion into copies of the game's columns.
import * as K from '../src/constants'
import { writeRows } from './columns'
import { add, mul } from './pairs'

function squares(at: i32): v128 {
  const values = v128.load(at, K.VALUES_AT)
  return mul(values, values)
}

/** Whether a Float32 can hold each of the first `count` values. */
export function areOrdinary(count: i32): bool {
  let sum = f64x2.splat(0)
  for (let at = 0; at < 64; at += 16) v128.store((count << 3) + at, sum, K.VALUES_AT)
  for (let at = 0; at < count << 3; at += 64)
    sum = add(sum, add(add(squares(at), squares(at + 16)), add(squares(at + 32), squares(at + 48))))
  return f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1) < 9e76
}

export function scatter(count: i32, first: i32, step: i32, parts: i32, length: u32, column: u32): void {
  const at = K.VALUES_AT + first
  if (parts === 2) inline.always(writeRows(count, at, step, 2, length, column, false))
  else if (parts === 3) inline.always(writeRows(count, at, step, 3, length, column, false))
  else inline.always(writeRows(count, at, step, parts, length, column, false))
}
