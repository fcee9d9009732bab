import { binary } from '../generated/ease'
import { CHUNK, EASED_AT, TIMING_AT } from './constants'
import type { EaseKernel } from './ease-kernel'
import { compile, fixedMemory, instantiate } from './wasm'

interface EaseModule {
  ease(count: number, family: number, form: number): void
}

function create(): EaseKernel | undefined {
  const module = compile(binary)
  const memory = module && fixedMemory(EASED_AT + CHUNK * 8)
  if (!module || !memory) return undefined

  const { ease } = instantiate<EaseModule>(module, memory)
  const header = new Float64Array(memory.buffer, 0, 4)
  const input = new Float64Array(memory.buffer, TIMING_AT, CHUNK * 2)
  return {
    time: header,
    eased: new Float64Array(memory.buffer, EASED_AT, CHUNK),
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
  loaded ??= { kernel: create() }
  return loaded.kernel
}
