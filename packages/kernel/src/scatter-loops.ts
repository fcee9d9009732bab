import { binary } from '../generated/scatter'
import { VALUES_AT } from './constants'
import type { SimdKernel, WriteLoop } from './simd-rows'
import { decode, instantiate } from './wasm'

/** The loops of assembly/scatter.ts, which describes them. */
interface Loops {
  scatter: WriteLoop
  areOrdinary(count: number): number
}

interface ScatterLoops extends Loops {
  /** Where a motion puts a page's values. */
  readonly values: Float64Array
}

let compiled: ScatterLoops | undefined

/** They work in the kernel's memory, and are compiled on first use. */
export function scatterLoops({ memory }: SimdKernel): ScatterLoops {
  compiled ??= {
    ...instantiate<Loops>(decode(binary), memory),
    values: new Float64Array(memory.buffer, VALUES_AT),
  }
  return compiled
}
