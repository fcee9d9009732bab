import { binary } from '../generated/motions'
import { LEFT_AT, NUMBERS_AT, ROUNDER, SERIES_AT, TAN_EIGHTH } from './constants'
import { ShapeStore } from './shape-store'
import type { SimdKernel } from './simd-rows'
import { attempt, decode, instantiate } from './wasm'

/** The loops of assembly/motions.ts, which describes them. Each counts the rows that it has put in `left`. */
interface Loops {
  swing(count: number, width: number): number
  travel(count: number, axes: number, faces: number, turn: number): number
  walk(count: number, axes: number, faces: number, turn: number): number
  punch(count: number, width: number): number
  shake(count: number, width: number): number
  slerp(count: number): number
}

export interface MotionLoops extends Loops {
  /** The rows' own numbers. */
  readonly numbers: Float64Array
  readonly shapes: ShapeStore
  readonly left: Int32Array
}

let compiled: { loops: MotionLoops | undefined } | undefined

/** They work in the kernel's memory, and are compiled on first use. Undefined where they cannot run. */
export function motionLoops({ memory }: SimdKernel): MotionLoops | undefined {
  compiled ??= { loops: attempt(() => start(memory)) }
  return compiled.loops
}

function start(memory: WebAssembly.Memory): MotionLoops {
  // In the order of `At`, in assembly/motion-parts.ts.
  const series = new Float64Array(memory.buffer, SERIES_AT)
  for (let n = 0, factorial = 1; n < 9; n++, factorial *= -2 * n * (2 * n + 1)) series[n] = 1 / factorial
  for (let n = 0; n < 16; n++) series[9 + n] = (n % 2 ? -1 : 1) / (2 * n + 1)
  series.set([TAN_EIGHTH, Math.PI / 4, Math.PI / 2, Math.PI, 2 * Math.PI, 0.5, ROUNDER], 25)
  const loops = instantiate<Loops>(decode(binary), memory)
  const numbers = new Float64Array(memory.buffer, NUMBERS_AT)
  return { ...loops, numbers, shapes: new ShapeStore(memory), left: new Int32Array(memory.buffer, LEFT_AT) }
}
