import { binary } from '../generated/motions'
import * as K from './constants'
import type { PieceTable } from './row-kernel'
import { attempt, decode } from './wasm'

/** The loops of assembly/motions.ts, which describes them. */
interface MotionLoops {
  readonly memory: WebAssembly.Memory
  swing(first: number, end: number, width: number, pieces: number): number
  travel(
    first: number,
    end: number,
    axes: number,
    faces: number,
    segments: number,
    lastBucket: number,
  ): number
  slerp(first: number, end: number): number
}

/** Works out the values of a chunk of rows. It keeps nothing between chunks, so all worlds share one. */
export class MotionKernel {
  readonly loops = new WebAssembly.Instance(decode(binary)).exports as unknown as MotionLoops
  readonly shares = new Float64Array(this.loops.memory.buffer, 0, K.CHUNK)
  readonly numbers = new Float64Array(this.shares.buffer, K.NUMBERS_AT)
  readonly values = new Float64Array(this.shares.buffer, K.VALUES_AT)
  /** What the rows of one call have in common. */
  readonly shape = new Float64Array(this.shares.buffer, K.SHAPE_AT, K.LARGEST_SHAPE)
  private readonly buckets = new Int32Array(this.shares.buffer, K.PLACE_BUCKETS_AT)
  private readonly places = new Float64Array(this.shares.buffer, K.PLACES_AT)

  /** False if it is too large. */
  loadPlaces({ pieces, buckets }: PieceTable): boolean {
    if (buckets.length > K.MOST_BUCKETS + 1) return false
    this.buckets.set(buckets)
    this.places.set(pieces)
    return true
  }
}

let compiled: { kernel: MotionKernel | undefined } | undefined

/** Compiled on first use. Undefined where it cannot run. */
export function motionKernel(): MotionKernel | undefined {
  compiled ??= { kernel: attempt(() => new MotionKernel()) }
  return compiled.kernel
}
