// The loops that write an output of a chunk. Each meets one type of array, for the reasons in rows/scatter.ts.

import { type Channel, Kind } from '../fields/channel'
import type { ColumnChannel } from '../fields/column-field'
import { round } from '../math/round'
import type { Output } from './lineup'
import type { Sampler } from './sampler'

function isDirect({ kind, needsGuard }: Channel): boolean {
  return kind !== Kind.Guarded && !needsGuard
}

/** False if the fields are no plain numbers in arrays. Throws if an array refuses. */
export function scatter(
  { ensemble, row, count }: Sampler,
  { channels, target }: Output,
  values: Float64Array,
): boolean {
  const { values: places, width: stride } = ensemble.places
  const first = row * stride + target
  const width = channels.length
  const pages = ensemble.pages[target]
  if (pages) {
    for (let k = 0, run = 1; k < width; k += run) {
      const place = channels[k].place as number
      for (run = 1; run < 4 && k + run < width && channels[k + run].place === place + run; ) run++
      for (let i = 0, at = first, from = k; i < count; i++, at += stride, from += width) {
        const page = pages[row + i]
        const to = places[at] + place
        page[to] = values[from]
        if (run > 1) page[to + 1] = values[from + 1]
        if (run > 2) page[to + 2] = values[from + 2]
        if (run > 3) page[to + 3] = values[from + 3]
      }
    }
    return true
  }
  let isFloat32 = true
  for (let k = 0; k < width; k++) {
    channels[k].refresh()
    if (!isDirect(channels[k])) return false
    isFloat32 &&= channels[k].kind === Kind.Float32
  }
  for (let k = 0; isFloat32 && k < width; k += 4) {
    const run = Math.min(width - k, 4)
    const a = channels[k].floats
    const b = channels[run > 1 ? k + 1 : k].floats
    const c = channels[run > 2 ? k + 2 : k].floats
    const d = channels[run > 3 ? k + 3 : k].floats
    for (let i = 0, at = first, from = k; i < count; i++, at += stride, from += width) {
      const index = places[at]
      a[index] = values[from]
      if (run > 1) b[index] = values[from + 1]
      if (run > 2) c[index] = values[from + 2]
      if (run > 3) d[index] = values[from + 3]
    }
  }
  for (let k = 0; !isFloat32 && k < width; k++) {
    const channel = channels[k] as ColumnChannel
    const { kind, column, floats, doubles, lowest, highest } = channel
    const integers = kind === Kind.Integer ? channel.integers() : undefined
    for (let i = 0, at = first, from = k; i < count; i++, at += stride, from += width) {
      if (integers) integers[places[at]] = round(Math.min(Math.max(values[from], lowest), highest))
      else if (kind === Kind.Float64) doubles[places[at]] = values[from]
      else if (kind === Kind.Array) (column as number[])[places[at]] = values[from]
      else floats[places[at]] = values[from]
    }
  }
  return true
}
