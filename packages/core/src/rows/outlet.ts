// Where the values of rows go, if their lane needs none of the game's code.

import type { SimdKernel, WriteLoop } from '@bitecs-tween/kernel'
import type { Channel } from '../fields/channel'

/** The most fields that one motion moves. */
export const MOST_PARTS = 7

/** The fields that rows write. */
export interface WrittenLane {
  readonly channels: readonly Channel[]
}

/** Rows, and where their values go. */
export interface WrittenRows {
  readonly count: number
  /** True only if they all have the same shape, or none. */
  readonly hasOneShape: boolean
  /** Each row's entity, or −1 for a hole. */
  readonly indices: Int32Array
  /** The motion's numbers for each. */
  readonly values: Float64Array
  readonly batch: { readonly lane: WrittenLane; readonly parts: readonly number[] }
}

export interface Outlet {
  /** Undefined on the JavaScript back end. */
  readonly kernel: SimdKernel | undefined
  /** Set if the kernel has copies of the columns. Has one of its loops write those, from rows of `step` bytes. */
  write?(loop: WriteLoop, rows: WrittenRows, step: number): void
}

/** Whether the channel at a place and the next are columns of one kind, for neighbouring parts. */
export function isPair({ batch: { lane, parts } }: WrittenRows, place: number): boolean {
  const { channels } = lane
  return (
    place + 1 < parts.length &&
    parts[place + 1] === parts[place] + 1 &&
    channels[place + 1].kind === channels[place].kind
  )
}
