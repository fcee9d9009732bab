// The last step of a motion's values: into the game's arrays.
//
// The loops are repeated on purpose. The optimiser specialises a loop for the types of array that it has met, and one
// that has met several slows down for all of them. Writing two columns in one pass saves loading each index twice.

import { CHUNK, type SimdKernel, scatterLoops } from '@bitecs-tween/kernel'
import { Kind } from '../fields/channel'
import type { ColumnChannel } from '../fields/column-field'
import { round } from '../math/round'
import { isPair, MOST_PARTS, type Outlet, type WrittenRows } from './outlet'

/** Beyond this, a Float32 would overflow. */
const LARGEST = 3e38

let scratch: Float64Array | undefined

/** Where a motion puts a page's values, on their way to `scatter`. */
export function valuesOf({ kernel }: Outlet): Float64Array {
  if (kernel) return scatterLoops(kernel).values
  scratch ??= new Float64Array(CHUNK * MOST_PARTS)
  return scratch
}

/** Writes those values, of which each row has `width`. False, part of the way, at one that is out of the ordinary. */
export function scatter(rows: WrittenRows, width: number, outlet: Outlet): boolean {
  if (!outlet.write) return toColumns(rows, valuesOf(outlet), width)
  const loops = scatterLoops(outlet.kernel as SimdKernel)
  if (!loops.areOrdinary(rows.count * width)) return false
  outlet.write(loops.scatter, rows, width * 8)
  return true
}

function toColumns(rows: WrittenRows, out: Float64Array, width: number): boolean {
  const { lane, parts } = rows.batch
  let isWritten = true
  for (let place = 0; isWritten && place < parts.length; place++) {
    const channel = lane.channels[place] as ColumnChannel
    const first = parts[place]
    if (channel.scatter) isWritten = channel.scatter(rows.count, rows.indices, out, first, width)
    else if (channel.kind !== Kind.Float32) isWritten = toOther(rows, out, first, width, channel)
    else if (!isPair(rows, place))
      isWritten = toFloat32(rows, out, first, width, channel.column as Float32Array)
    else {
      const next = lane.channels[++place] as ColumnChannel
      isWritten = toTwoFloat32(
        rows,
        out,
        first,
        width,
        channel.column as Float32Array,
        next.column as Float32Array,
      )
    }
  }
  return isWritten
}

// Each turn of a loop checks its arrays afresh, so these take two rows at a time. The masks change nothing, but spare
// the checks for overflow. A page's capacity is even.

function toFloat32(
  { count, indices }: WrittenRows,
  out: Float64Array,
  first: number,
  width: number,
  a: Float32Array,
): boolean {
  const step = width & 7
  for (let row = 0; row < count; row += 2) {
    const at = (first + row * step) & 8191
    const i = indices[row]
    const j = row + 1 < count ? indices[row + 1] : -1
    const x = out[at]
    const nextX = j < 0 ? 0 : out[at + step]
    if (!(Math.abs(x) + Math.abs(nextX) < LARGEST)) return false
    if (i >= 0) a[i] = x
    if (j >= 0) a[j] = nextX
  }
  return true
}

function toTwoFloat32(
  { count, indices }: WrittenRows,
  out: Float64Array,
  first: number,
  width: number,
  a: Float32Array,
  b: Float32Array,
): boolean {
  const step = width & 7
  for (let row = 0; row < count; row += 2) {
    const at = (first + row * step) & 8191
    const i = indices[row]
    const j = row + 1 < count ? indices[row + 1] : -1
    const x = out[at]
    const y = out[at + 1]
    if (!(Math.abs(x) + Math.abs(y) < LARGEST)) return false
    if (i >= 0) {
      a[i] = x
      b[i] = y
    }
    if (j < 0) continue
    const nextX = out[at + step]
    const nextY = out[at + step + 1]
    if (!(Math.abs(nextX) + Math.abs(nextY) < LARGEST)) return false
    a[j] = nextX
    b[j] = nextY
  }
  return true
}

function toOther(
  { count, indices }: WrittenRows,
  out: Float64Array,
  first: number,
  width: number,
  channel: ColumnChannel,
): boolean {
  const { kind, column, doubles, lowest, highest } = channel
  const integers = kind === Kind.Integer ? channel.integers() : undefined
  for (let row = 0, at = first; row < count; row++, at += width) {
    const index = indices[row]
    const value = out[at]
    if (index < 0) continue
    if (!(Math.abs(value) < LARGEST)) return false
    if (integers) integers[index] = round(Math.min(Math.max(value, lowest), highest))
    else if (kind === Kind.Float64) doubles[index] = value
    else (column as number[])[index] = value
  }
  return true
}
