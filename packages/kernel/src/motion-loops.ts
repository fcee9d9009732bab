import { binary } from '../generated/motions'
import type { SimdKernel } from './simd-rows'
import { attempt, decode, instantiate } from './wasm'

/** The loops of assembly/motions.ts, which describes them. */
export interface MotionLoops {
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

let compiled: { loops: MotionLoops | undefined } | undefined

/** They work in the kernel's memory, and are compiled on first use. Undefined where they cannot run. */
export function motionLoops({ memory }: SimdKernel): MotionLoops | undefined {
  compiled ??= { loops: attempt(() => instantiate<MotionLoops>(decode(binary), memory)) }
  return compiled.loops
}
