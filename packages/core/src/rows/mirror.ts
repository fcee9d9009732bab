// JavaScript takes forty instructions to put a number into a column, and the kernel ten. So where most entities move,
// their columns are copied into the kernel's memory, written there and copied back, which takes a fifth off a tick.

import type { SimdKernel, WriteLoop } from '@bitecs-tween/kernel'
import { Kind } from '../fields/channel'
import type { ColumnChannel } from '../fields/column-field'
import type { Lane } from './lane'
import type { Outlet, WrittenRows } from './outlet'

/** Copying pays while at least one entity in so many moves. */
const SPARSEST = 4
const FEWEST_ROWS = 256

/** Copies of the start of a lane's columns. The entities that it does not move get their own bits back. */
export class Mirror implements Outlet {
  /** False if a worker may write the columns meanwhile, or one overlaps another. */
  private readonly isSafe: boolean
  private readonly originals: readonly Float32Array[]
  private readonly copies: readonly Float32Array[]

  private constructor(
    readonly kernel: SimdKernel,
    private readonly columns: readonly Float32Array[],
    private readonly length: number,
  ) {
    this.originals = columns.map((column) => column.subarray(0, length))
    this.copies = columns.map((_, i) => kernel.mirror.subarray(i * length, (i + 1) * length))
    this.isSafe = this.originals.every(
      (one, i, all) =>
        one.buffer instanceof ArrayBuffer && !all.slice(0, i).some((other) => overlap(one, other)),
    )
  }

  /**
   * Copies a lane's columns in, if that is safe and pays. `close` must follow before any of the game's code runs.
   * @param entities No row has an index as high as this.
   */
  static open(kernel: SimdKernel, lane: Lane, entities: number): Mirror | undefined {
    const channels = lane.channels as readonly ColumnChannel[]
    const { pages } = lane
    let rows = 0
    for (let i = 0; i < pages.length; i++) rows += pages[i].count
    // Rounded up, so that a world that grows seldom needs new views.
    let length = (entities | 255) + 1
    for (let i = 0; i < channels.length; i++)
      length = channels[i].kind === Kind.Float32 ? Math.min(length, channels[i].column.length) : 0
    if (
      rows < FEWEST_ROWS ||
      length === 0 ||
      rows * SPARSEST < length ||
      length * channels.length > kernel.mirror.length
    )
      return undefined

    let mirror = mirrors.get(lane)
    if (!mirror?.fits(channels, length)) {
      mirror = new Mirror(
        kernel,
        channels.map(({ column }) => column as Float32Array),
        length,
      )
      mirrors.set(lane, mirror)
    }
    if (!mirror.isSafe) return undefined
    for (let i = 0; i < channels.length; i++) mirror.copies[i].set(mirror.originals[i])
    return mirror
  }

  close(): void {
    for (let i = 0; i < this.copies.length; i++) this.originals[i].set(this.copies[i])
  }

  /** A loop takes up to four neighbouring parts, of 8 bytes each. A row has `step` bytes. */
  write(loop: WriteLoop, { count, indices, batch: { parts } }: WrittenRows, step: number): void {
    this.kernel.indices.set(indices)
    for (let first = 0, end = 1; first < parts.length; first = end++) {
      while (end < parts.length && end - first < 4 && parts[end] === parts[end - 1] + 1) end++
      loop(count, parts[first] * 8, step, end - first, this.length, this.copies[first].byteOffset)
    }
  }

  private fits(channels: readonly ColumnChannel[], length: number): boolean {
    for (let i = 0; i < channels.length; i++) if (channels[i].column !== this.columns[i]) return false
    return length === this.length
  }
}

const mirrors = new WeakMap<Lane, Mirror>()

function overlap(one: Float32Array, other: Float32Array): boolean {
  return one.buffer === other.buffer && Math.abs(one.byteOffset - other.byteOffset) < one.byteLength
}
