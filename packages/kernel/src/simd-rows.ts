import { binary } from '../generated/rows'
import * as K from './constants'
import { applyPieces } from './js-rows'
import type { Curve, PieceTable, RowKernel } from './row-kernel'
import { attempt, decode, fixedMemory, instantiate } from './wasm'

export type WriteLoop = (
  count: number,
  first: number,
  step: number,
  parts: number,
  length: number,
  column: number,
) => void

/** The loops of assembly/rows.ts, which describes them. */
interface RowLoops {
  ease(count: number, family: number, form: number): void
  reshape(count: number, lastBucket: number): void
  writeLines: WriteLoop
}

/** A block copy has a fixed cost that so few rows do not repay. */
const FEW = 16

/** The row kernel in WebAssembly, and views of its memory. Pages of that which are never written take no room. */
export class SimdKernel implements RowKernel {
  readonly memory = fixedMemory(K.SHAPES_AT + K.SHAPES_LENGTH * 8) as WebAssembly.Memory
  readonly loops = instantiate<RowLoops>(decode(binary), this.memory)
  readonly time = new Float64Array(this.memory.buffer, 0, K.TIMING_AT / 8)
  readonly shares = new Float64Array(this.memory.buffer, K.SHARES_AT, K.CHUNK)
  readonly indices = new Int32Array(this.memory.buffer, K.INDICES_AT)
  /** The rows' own numbers, where they are Float32. */
  readonly compactNumbers = new Float32Array(this.memory.buffer, K.NUMBERS_AT)
  /** Room for copies of the game's columns. */
  readonly mirror = new Float32Array(this.memory.buffer, K.MIRROR_AT, K.MIRROR_LENGTH)
  private readonly timing = new Float64Array(this.memory.buffer, K.TIMING_AT)
  private readonly buckets = new Int32Array(this.memory.buffer, K.BUCKETS_AT)
  private readonly pieces = new Float64Array(this.memory.buffer, K.PIECES_AT)
  private loaded: PieceTable | undefined = undefined

  constructor() {
    // In the order of `At`, in assembly/rows.ts.
    this.time.set([
      ...[0, 0, 0, 0, 1, 0.5, K.ROUNDER],
      ...[K.COS_1, K.COS_2, K.COS_3, K.COS_4, K.COS_5, K.COS_6],
      ...[K.EXP_1, K.EXP_2, K.EXP_3, K.EXP_4, K.EXP_5, K.EXP_6, K.EXP_7, K.EXP_FLOOR, K.EXP_STRETCH],
      ...[K.BOUNCE_STEEPNESS, K.APEX_1_AT, K.APEX_1, K.APEX_2_AT, K.APEX_2, K.APEX_3_AT, K.APEX_3],
    ])
  }

  ease(timing: Float64Array, count: number, curve: Curve): void {
    const { time, timing: copy } = this
    if (count > FEW) copy.set(timing)
    else for (let i = 0; i < count * 2; i++) copy[i] = timing[i]
    time[1] = curve.a
    time[2] = curve.b
    time[3] = curve.c
    this.loops.ease(count, curve.family, curve.form)
  }

  reshape(table: PieceTable, count: number): void {
    const { buckets, pieces } = table
    if (count <= FEW || buckets.length > K.MOST_BUCKETS + 1) applyPieces(table, this.shares, 0, count)
    else {
      if (table !== this.loaded) {
        this.buckets.set(buckets)
        this.pieces.set(pieces)
        this.loaded = table
      }
      this.loops.reshape(count, buckets.length - 1)
    }
  }
}

let compiled: { kernel: SimdKernel | undefined } | undefined

/** Compiled on first use. Undefined where it cannot run. */
export function simdRowKernel(): SimdKernel | undefined {
  compiled ??= { kernel: attempt(() => new SimdKernel()) }
  return compiled.kernel
}
