import { binary } from '../generated/motions'
import { ROUNDER, SERIES_AT, TAN_EIGHTH } from './constants'
import type { SimdKernel } from './simd-rows'
import { attempt, decode, instantiate } from './wasm'

/** The loops of assembly/motions.ts, which describes them. Each counts the rows that it has put in `left`. */
export interface MotionLoops {
  swing(first: number, end: number, width: number, pieces: number): number
  travel(first: number, end: number, axes: number, faces: number, segments: number, isEven: boolean): number
  slerp(first: number, end: number): number
}

let compiled: { loops: MotionLoops | undefined } | undefined

/** They work in the kernel's memory, and are compiled on first use. Undefined where they cannot run. */
export function motionLoops({ memory }: SimdKernel): MotionLoops | undefined {
  compiled ??= { loops: attempt(() => start(memory)) }
  return compiled.loops
}

function start(memory: WebAssembly.Memory): MotionLoops {
  // In the order of `At`, in assembly/motions.ts.
  const series = new Float64Array(memory.buffer, SERIES_AT)
  for (let n = 0, factorial = 1; n < 9; n++, factorial *= -2 * n * (2 * n + 1)) series[n] = 1 / factorial
  for (let n = 0; n < 16; n++) series[9 + n] = (n % 2 ? -1 : 1) / (2 * n + 1)
  series.set([TAN_EIGHTH, Math.PI / 4, Math.PI / 2, Math.PI, 2 * Math.PI, 0.5, ROUNDER], 25)
  return instantiate<MotionLoops>(decode(binary), memory)
}
