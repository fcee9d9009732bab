import { Table } from '../base/table'
import type { Access } from '../fields/access'
import { type Channel, Kind } from '../fields/channel'
import type { ColumnChannel } from '../fields/column-field'
import type { Strip } from './mix-terms'

/** For each row of an ensemble, one of its entities: its index, or for a run of its own, the offset and the page. */
export class Targets extends Table {
  indices = new Int32Array(0)
  readonly arrays: Float32Array[] = []
  /** The page that all the runs of the present chunk are in, if there is one. */
  page: Float32Array | undefined = undefined

  put(row: number, channel: Channel, access: Access): void {
    const run = channel.runOf?.(access)
    this.indices[row] = run ? run.offset : access.index
    if (run) this.arrays[row] = run.page
  }

  findPage(row: number, count: number): void {
    const { arrays } = this
    let page = arrays.length > 0 ? arrays[row] : undefined
    for (let i = row + 1; page !== undefined && i < row + count; i++) if (arrays[i] !== page) page = undefined
    this.page = page
  }

  move(last: number, row: number): void {
    this.indices[row] = this.indices[last]
    if (this.arrays.length > 0) this.arrays[row] = this.arrays[last]
    this.arrays.pop()
  }
}

/** Writes one field of a chunk. Each type of array has a loop of its own, and one takes four rows, for the reasons in rows/scatter.ts. */
export function scatterChunk(
  { values, at, stride }: Strip,
  field: number,
  channel: Channel,
  { indices, arrays, page }: Targets,
  row: number,
  count: number,
): void {
  const { kind, column, place = 0 } = channel as ColumnChannel
  const end = row + count
  let from = at + field
  if (channel.runOf && !page) {
    for (let i = row; i < end; i++, from += stride) arrays[i][indices[i] + place] = values[from]
  } else if (channel.runOf || kind === Kind.Float32) {
    const floats = (channel.runOf ? page : column) as Float32Array
    let i = row
    for (; i + 3 < end; i += 4, from += stride * 4) {
      floats[indices[i] + place] = values[from]
      floats[indices[i + 1] + place] = values[from + stride]
      floats[indices[i + 2] + place] = values[from + stride * 2]
      floats[indices[i + 3] + place] = values[from + stride * 3]
    }
    for (; i < end; i++, from += stride) floats[indices[i] + place] = values[from]
  } else if (kind === Kind.Float64) {
    for (let i = row; i < end; i++, from += stride) (column as Float64Array)[indices[i]] = values[from]
  } else {
    for (let i = row; i < end; i++, from += stride) (column as number[])[indices[i]] = values[from]
  }
}
