import { binary } from '../generated/ease'
import * as K from './constants'
import type { EaseKernel } from './ease-kernel'
import { attempt, decode } from './wasm'

interface EaseModule {
  readonly memory: WebAssembly.Memory
  ease(count: number, family: number, form: number): void
}

function create(): EaseKernel {
  const { ease, memory } = new WebAssembly.Instance(decode(binary)).exports as unknown as EaseModule
  const header = new Float64Array(memory.buffer)
  // In the order of `At`, in assembly/ease.ts.
  header.set([
    ...[0, 0, 0, 0, 1, 0.5, K.ROUNDER],
    ...[K.COS_1, K.COS_2, K.COS_3, K.COS_4, K.COS_5, K.COS_6],
    ...[K.EXP_1, K.EXP_2, K.EXP_3, K.EXP_4, K.EXP_5, K.EXP_6, K.EXP_7, K.EXP_FLOOR, K.EXP_STRETCH],
    ...[K.BOUNCE_STEEPNESS, K.APEX_1_AT, K.APEX_1, K.APEX_2_AT, K.APEX_2, K.APEX_3_AT, K.APEX_3],
  ])
  const input = new Float64Array(memory.buffer, K.TIMING_AT, K.CHUNK * 2)
  return {
    time: header,
    eased: new Float64Array(memory.buffer, K.EASED_AT, K.CHUNK),
    run(timing, count, curve) {
      // A block copy has a fixed cost that a handful of rows does not repay.
      if (count > 16) input.set(timing)
      else for (let i = 0; i < count * 2; i++) input[i] = timing[i]
      header[1] = curve.a
      header[2] = curve.b
      header[3] = curve.c
      ease(count, curve.family, curve.form)
    },
  }
}

let loaded: { kernel: EaseKernel | undefined } | undefined

/** The SIMD kernel, compiled on first use. Undefined where it cannot run. */
export function simdEaseKernel(): EaseKernel | undefined {
  loaded ??= { kernel: attempt(create) }
  return loaded.kernel
}
