import { type Access, type Channel, Kind } from '../fields/channel'
import type { ColumnChannel } from '../fields/column-field'
import { Table } from '../storage/table'
import type { Strip } from './mix-terms'

/** For each row of an ensemble, one of its entities: its index, or for a run of its own, the offset and the page. */
export class Targets extends Table {
  indices = new Int32Array(0)
  readonly arrays: Float32Array[] = []

  put(row: number, channel: Channel, access: Access): void {
    this.include(row)
    const run = channel.runOf?.(access)
    this.indices[row] = run ? run.offset : access.index
    if (run) this.arrays[row] = run.page
  }

  move(last: number, row: number): void {
    this.indices[row] = this.indices[last]
    if (this.arrays.length > 0) this.arrays[row] = this.arrays[last]
    this.arrays.pop()
  }
}

/** Writes one field of a chunk. Each type of array has a loop of its own, for the reason in rows/write-loops.ts. */
export function scatter(
  { values, at, stride }: Strip,
  field: number,
  channel: Channel,
  { indices, arrays }: Targets,
  row: number,
  count: number,
): void {
  const { kind, column, place = 0 } = channel as ColumnChannel
  const end = row + count
  let from = at + field
  if (channel.runOf) {
    for (let i = row; i < end; i++, from += stride) arrays[i][indices[i] + place] = values[from]
  } else if (kind === Kind.Float32) {
    for (let i = row; i < end; i++, from += stride) (column as Float32Array)[indices[i]] = values[from]
  } else if (kind === Kind.Float64) {
    for (let i = row; i < end; i++, from += stride) (column as Float64Array)[indices[i]] = values[from]
  } else {
    for (let i = row; i < end; i++, from += stride) (column as number[])[indices[i]] = values[from]
  }
}
