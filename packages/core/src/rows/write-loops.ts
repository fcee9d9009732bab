// The last step of a value's way: from + (to − from) × eased, into the game's array.
//
// The loops are repeated on purpose. The optimiser specialises a loop for the types of array that it
// has met, and one that has met several slows down for all of them. Writing two columns in one pass
// saves loading each row's index and eased progress twice.
import { Kind } from '../fields/channel'
import type { ColumnChannel } from '../fields/column-field'
import type { Page } from './page'

type One<Column> = (page: Page, eased: Float64Array, offset: number, a: Column) => void
type Two<Column> = (page: Page, eased: Float64Array, offset: number, a: Column, b: Column) => void

const oneFloat32: One<Float32Array> = ({ count, stride, indices, values }, eased, offset, a) => {
  for (let row = 0, at = offset; row < count; row++, at += stride) {
    if (indices[row] >= 0) a[indices[row]] = values[at] + (values[at + 1] - values[at]) * eased[row]
  }
}

function putFloat32(
  values: Float32Array | Float64Array,
  at: number,
  eased: Float64Array,
  row: number,
  index: number,
  a: Float32Array,
  b: Float32Array,
): void {
  const share = eased[row]
  const first = values[at]
  const second = values[at + 2]
  a[index] = first + (values[at + 1] - first) * share
  b[index] = second + (values[at + 3] - second) * share
}

// Each turn of a loop checks its arrays afresh, so the commonest takes four rows at a time.
// The masks change nothing, but spare the checks for overflow. A page's capacity is a multiple of four.
const twoFloat32: Two<Float32Array> = (page, eased, offset, a, b) => {
  const { indices, values } = page
  const count = page.count & 2047
  const stride = page.stride & 15
  for (let row = 0; row < count; row += 4) {
    const at = (offset + row * stride) & 8191
    const first = indices[row]
    const second = indices[row + 1]
    const third = indices[row + 2]
    const fourth = indices[row + 3]
    if (row + 3 < count && (first | second | third | fourth) >= 0) {
      putFloat32(values, at, eased, row, first, a, b)
      putFloat32(values, at + stride, eased, row + 1, second, a, b)
      putFloat32(values, at + stride * 2, eased, row + 2, third, a, b)
      putFloat32(values, at + stride * 3, eased, row + 3, fourth, a, b)
      continue
    }
    for (let i = row; i < row + 4 && i < count; i++) {
      if (indices[i] >= 0) putFloat32(values, offset + i * stride, eased, i, indices[i], a, b)
    }
  }
}

const oneFloat64: One<Float64Array> = ({ count, stride, indices, values }, eased, offset, a) => {
  for (let row = 0, at = offset; row < count; row++, at += stride) {
    if (indices[row] >= 0) a[indices[row]] = values[at] + (values[at + 1] - values[at]) * eased[row]
  }
}

const twoFloat64: Two<Float64Array> = ({ count, stride, indices, values }, eased, offset, a, b) => {
  for (let row = 0, at = offset; row < count; row++, at += stride) {
    const index = indices[row]
    if (index < 0) continue
    const share = eased[row]
    const first = values[at] + (values[at + 1] - values[at]) * share
    b[index] = values[at + 2] + (values[at + 3] - values[at + 2]) * share
    a[index] = first
  }
}

const onePlain: One<number[]> = ({ count, stride, indices, values }, eased, offset, a) => {
  for (let row = 0, at = offset; row < count; row++, at += stride) {
    if (indices[row] >= 0) a[indices[row]] = values[at] + (values[at + 1] - values[at]) * eased[row]
  }
}

const twoPlain: Two<number[]> = ({ count, stride, indices, values }, eased, offset, a, b) => {
  for (let row = 0, at = offset; row < count; row++, at += stride) {
    const index = indices[row]
    if (index < 0) continue
    const share = eased[row]
    const first = values[at] + (values[at + 1] - values[at]) * share
    b[index] = values[at + 2] + (values[at + 3] - values[at + 2]) * share
    a[index] = first
  }
}

const oneInteger: One<ColumnChannel> = ({ count, stride, indices, values }, eased, offset, channel) => {
  const { lowest, highest } = channel
  const a = channel.integers()
  for (let row = 0, at = offset; row < count; row++, at += stride) {
    const value = values[at] + (values[at + 1] - values[at]) * eased[row]
    if (indices[row] >= 0) a[indices[row]] = Math.round(Math.min(Math.max(value, lowest), highest))
  }
}

/** Writes a page whose channels are all columns of its batch's kind. False if one refused, as a frozen array does. */
export function tryWriteColumns(page: Page, eased: Float64Array): boolean {
  try {
    writeColumns(page, eased)
    return true
  } catch {
    return false
  }
}

function writeColumns(page: Page, eased: Float64Array): void {
  const { kind, lane } = page.batch
  const channels = lane.channels as readonly ColumnChannel[]
  if (kind === Kind.Integer) {
    for (let i = 0; i < channels.length; i++) oneInteger(page, eased, i * 2, channels[i])
    return
  }
  const one = (
    kind === Kind.Float32 ? oneFloat32 : kind === Kind.Float64 ? oneFloat64 : onePlain
  ) as One<unknown>
  const two = (
    kind === Kind.Float32 ? twoFloat32 : kind === Kind.Float64 ? twoFloat64 : twoPlain
  ) as Two<unknown>
  let i = 0
  for (; i + 1 < channels.length; i += 2) two(page, eased, i * 2, channels[i].column, channels[i + 1].column)
  if (i < channels.length) one(page, eased, i * 2, channels[i].column)
}
