import { binary } from '../generated/rows'
import * as K from './constants'
import { applyPieces } from './js-rows'
import type { PieceTable, RowKernel } from './row-kernel'
import { attempt, decode } from './wasm'

interface RowsModule {
  readonly memory: WebAssembly.Memory
  ease(count: number, family: number, form: number): void
  reshape(count: number, lastBucket: number): void
}

/** A block copy has a fixed cost that so few rows do not repay. */
const FEW = 16

function create(): RowKernel {
  const { ease, reshape, memory } = new WebAssembly.Instance(decode(binary)).exports as unknown as RowsModule
  const { buffer } = memory
  const header = new Float64Array(buffer)
  // In the order of `At`, in assembly/rows.ts.
  header.set([
    ...[0, 0, 0, 0, 1, 0.5, K.ROUNDER],
    ...[K.COS_1, K.COS_2, K.COS_3, K.COS_4, K.COS_5, K.COS_6],
    ...[K.EXP_1, K.EXP_2, K.EXP_3, K.EXP_4, K.EXP_5, K.EXP_6, K.EXP_7, K.EXP_FLOOR, K.EXP_STRETCH],
    ...[K.BOUNCE_STEEPNESS, K.APEX_1_AT, K.APEX_1, K.APEX_2_AT, K.APEX_2, K.APEX_3_AT, K.APEX_3],
  ])
  const timings = new Float64Array(buffer, K.TIMING_AT)

  const buckets = new Int32Array(buffer, K.BUCKETS_AT)
  const pieces = new Float64Array(buffer, K.PIECES_AT)
  const shares = new Float64Array(buffer, K.SHARES_AT, K.CHUNK)
  let loaded: PieceTable | undefined
  return {
    time: header,
    shares,
    ease(timing, count, curve) {
      if (count > FEW) timings.set(timing)
      else for (let i = 0; i < count * 2; i++) timings[i] = timing[i]
      header[1] = curve.a
      header[2] = curve.b
      header[3] = curve.c
      ease(count, curve.family, curve.form)
    },
    reshape(table, count) {
      const lastBucket = table.buckets.length - 1
      if (count <= FEW || lastBucket > K.MOST_BUCKETS) {
        applyPieces(table, shares, 0, count)
        return
      }
      if (table !== loaded) {
        buckets.set(table.buckets)
        pieces.set(table.pieces)
        loaded = table
      }
      reshape(count, lastBucket)
    },
  }
}

let compiled: { kernel: RowKernel | undefined } | undefined

/** The SIMD kernel, compiled on first use. Undefined where it cannot run. */
export function simdRowKernel(): RowKernel | undefined {
  compiled ??= { kernel: attempt(create) }
  return compiled.kernel
}
