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
    a[indices[row]] = values[at] + (values[at + 1] - values[at]) * eased[row]
  }
}

// The commonest loop takes two rows at a time, which measures a tenth faster. An odd last row is written twice.
const twoFloat32: Two<Float32Array> = ({ count, stride, indices, values }, eased, offset, a, b) => {
  for (let row = 0; row < count; row += 2) {
    const next = Math.min(row + 1, count - 1)
    const at = offset + row * stride
    const nextAt = offset + next * stride
    const first = values[at] + (values[at + 1] - values[at]) * eased[row]
    const second = values[at + 2] + (values[at + 3] - values[at + 2]) * eased[row]
    const third = values[nextAt] + (values[nextAt + 1] - values[nextAt]) * eased[next]
    const fourth = values[nextAt + 2] + (values[nextAt + 3] - values[nextAt + 2]) * eased[next]
    const index = indices[row]
    const nextIndex = indices[next]
    a[index] = first
    b[index] = second
    a[nextIndex] = third
    b[nextIndex] = fourth
  }
}

const oneFloat64: One<Float64Array> = ({ count, stride, indices, values }, eased, offset, a) => {
  for (let row = 0, at = offset; row < count; row++, at += stride) {
    a[indices[row]] = values[at] + (values[at + 1] - values[at]) * eased[row]
  }
}

const twoFloat64: Two<Float64Array> = ({ count, stride, indices, values }, eased, offset, a, b) => {
  for (let row = 0, at = offset; row < count; row++, at += stride) {
    const index = indices[row]
    const share = eased[row]
    const first = values[at] + (values[at + 1] - values[at]) * share
    b[index] = values[at + 2] + (values[at + 3] - values[at + 2]) * share
    a[index] = first
  }
}

const onePlain: One<number[]> = ({ count, stride, indices, values }, eased, offset, a) => {
  for (let row = 0, at = offset; row < count; row++, at += stride) {
    a[indices[row]] = values[at] + (values[at + 1] - values[at]) * eased[row]
  }
}

const twoPlain: Two<number[]> = ({ count, stride, indices, values }, eased, offset, a, b) => {
  for (let row = 0, at = offset; row < count; row++, at += stride) {
    const index = indices[row]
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
    a[indices[row]] = Math.round(Math.min(Math.max(value, lowest), highest))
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
