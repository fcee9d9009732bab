import { binary } from '../generated/scatter'
import type { SimdKernel, WriteLoop } from './simd-rows'
import { decode, instantiate } from './wasm'

/** The loops of assembly/scatter.ts, which describes them. */
interface ScatterLoops {
  scatter: WriteLoop
  areOrdinary(count: number): number
}

let compiled: ScatterLoops | undefined

/** They work in the kernel's memory, and are compiled on first use. */
export function scatterLoops({ memory }: SimdKernel): ScatterLoops {
  compiled ??= instantiate<ScatterLoops>(decode(binary), memory)
  return compiled
}
