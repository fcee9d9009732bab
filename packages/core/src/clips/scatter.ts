// From a chunk of samples, `width` for each voice, into the game's arrays. Each type of array has a loop
// of its own, for the reason that rows/write-loops.ts gives.
import { type Channel, Kind } from '../fields/channel'
import type { ColumnChannel } from '../fields/column-field'

export function scatterColumn(
  samples: Float64Array,
  count: number,
  width: number,
  field: number,
  { kind, column }: ColumnChannel,
  indices: Int32Array,
  row: number,
): void {
  const end = row + count
  if (kind === Kind.Float32) {
    for (let i = row, at = field; i < end; i++, at += width)
      (column as Float32Array)[indices[i]] = samples[at]
  } else if (kind === Kind.Float64) {
    for (let i = row, at = field; i < end; i++, at += width)
      (column as Float64Array)[indices[i]] = samples[at]
  } else {
    for (let i = row, at = field; i < end; i++, at += width) (column as number[])[indices[i]] = samples[at]
  }
}

/** For fields that lie in an array of each entity's own, as morph weights do. */
export function scatterOwn(
  samples: Float64Array,
  count: number,
  width: number,
  channels: readonly (Channel | undefined)[],
  first: number,
  arrays: readonly Float32Array[],
  row: number,
): void {
  for (let field = 0; field < width; field++) {
    const place = channels[first + field]?.place
    if (place === undefined) continue
    for (let i = 0, at = field; i < count; i++, at += width) arrays[row + i][place] = samples[at]
  }
}
