// from + (to − from) × share, into the game's array. The loops are repeated for the reason in scatter.ts.

import { CHUNK } from '@bitecs-tween/kernel'
import { type Channel, Kind } from '../fields/channel'
import type { Column } from '../fields/column'
import type { ColumnChannel } from '../fields/column-field'
import { round } from '../math/round'
import { isPair, type WrittenRows } from './outlet'

/** `first` is the place of the first row's pair in `values`, and `size` how far apart the rows' are. */
type Loop<Target> = (
  rows: WrittenRows,
  shares: Float64Array,
  first: number,
  size: number,
  a: Target,
  b: Target,
) => void

const oneFloat32: Loop<Float32Array> = ({ count, indices, values }, shares, first, size, a) => {
  for (let row = 0, at = first; row < count; row++, at += size) {
    if (indices[row] >= 0) a[indices[row]] = values[at] + (values[at + 1] - values[at]) * shares[row]
  }
}

function putTwo(
  values: Float64Array,
  at: number,
  shares: Float64Array,
  row: number,
  index: number,
  a: Float32Array,
  b: Float32Array,
): void {
  const share = shares[row]
  const first = values[at]
  const second = values[at + 2]
  a[index] = first + (values[at + 1] - first) * share
  b[index] = second + (values[at + 3] - second) * share
}

// Each turn of a loop checks its arrays afresh, so the commonest takes four rows at a time.
// The masks change nothing, but spare the checks for overflow. A page's capacity is a multiple of four.
const twoFloat32: Loop<Float32Array> = (rows, shares, first, size, a, b) => {
  const { indices, values } = rows
  const count = rows.count & 2047
  const step = size & 15
  for (let row = 0; row < count; row += 4) {
    const at = (first + row * step) & 8191
    const i = indices[row]
    const j = indices[row + 1]
    const k = indices[row + 2]
    const l = indices[row + 3]
    if (row + 3 < count && (i | j | k | l) >= 0) {
      putTwo(values, at, shares, row, i, a, b)
      putTwo(values, at + step, shares, row + 1, j, a, b)
      putTwo(values, at + step * 2, shares, row + 2, k, a, b)
      putTwo(values, at + step * 3, shares, row + 3, l, a, b)
      continue
    }
    for (let n = row; n < row + 4 && n < count; n++) {
      if (indices[n] >= 0) putTwo(values, first + n * step, shares, n, indices[n], a, b)
    }
  }
}

const oneFloat64: Loop<Float64Array> = ({ count, indices, values }, shares, first, size, a) => {
  for (let row = 0, at = first; row < count; row++, at += size) {
    if (indices[row] >= 0) a[indices[row]] = values[at] + (values[at + 1] - values[at]) * shares[row]
  }
}

const twoFloat64: Loop<Float64Array> = ({ count, indices, values }, shares, first, size, a, b) => {
  for (let row = 0, at = first; row < count; row++, at += size) {
    const index = indices[row]
    if (index < 0) continue
    const share = shares[row]
    const value = values[at] + (values[at + 1] - values[at]) * share
    b[index] = values[at + 2] + (values[at + 3] - values[at + 2]) * share
    a[index] = value
  }
}

const oneArray: Loop<number[]> = ({ count, indices, values }, shares, first, size, a) => {
  for (let row = 0, at = first; row < count; row++, at += size) {
    if (indices[row] >= 0) a[indices[row]] = values[at] + (values[at + 1] - values[at]) * shares[row]
  }
}

const twoArrays: Loop<number[]> = ({ count, indices, values }, shares, first, size, a, b) => {
  for (let row = 0, at = first; row < count; row++, at += size) {
    const index = indices[row]
    if (index < 0) continue
    const share = shares[row]
    const value = values[at] + (values[at + 1] - values[at]) * share
    b[index] = values[at + 2] + (values[at + 3] - values[at + 2]) * share
    a[index] = value
  }
}

const oneInteger: Loop<ColumnChannel> = ({ count, indices, values }, shares, first, size, channel) => {
  const { lowest, highest } = channel
  const a = channel.integers()
  for (let row = 0, at = first; row < count; row++, at += size) {
    const value = values[at] + (values[at + 1] - values[at]) * shares[row]
    if (indices[row] >= 0) a[indices[row]] = round(Math.min(Math.max(value, lowest), highest))
  }
}

const scratch = /* @__PURE__ */ new Float64Array(CHUNK)

/** For a channel that is no column. */
const oneOther: Loop<Channel> = ({ count, indices, values }, shares, first, size, channel) => {
  for (let row = 0, at = first; row < count; row++, at += size)
    scratch[row] = values[at] + (values[at + 1] - values[at]) * shares[row]
  channel.scatter?.(count, indices, scratch, 0, 1)
}

/** By `Kind`. */
const ONES = [undefined, oneFloat32, oneFloat64, oneArray] as Loop<Column>[]
const TWOS = [undefined, twoFloat32, twoFloat64, twoArrays] as Loop<Column>[]

/** Writes rows of `size` numbers. */
export function writeLines(rows: WrittenRows, shares: Float64Array, size: number): void {
  const { lane, parts } = rows.batch
  for (let place = 0; place < parts.length; place++) {
    const channel = lane.channels[place] as ColumnChannel
    const { kind, column } = channel
    const first = parts[place] * 2
    if (kind === Kind.Guarded) oneOther(rows, shares, first, size, channel, channel)
    else if (kind === Kind.Integer) oneInteger(rows, shares, first, size, channel, channel)
    else if (!isPair(rows, place)) ONES[kind](rows, shares, first, size, column, column)
    else TWOS[kind](rows, shares, first, size, column, (lane.channels[++place] as ColumnChannel).column)
  }
}
