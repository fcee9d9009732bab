import { binary } from '../generated/morph'
import { jsMorphKernel } from './js-morph'
import type { MorphKernel } from './morph-kernel'
import { attempt, decode, fixedMemory, instantiate } from './wasm'

// A process gets only so many WebAssembly memories, so small meshes share one.
const SHARED_BYTES = 1_048_576

let compiled: { module: WebAssembly.Module | undefined } | undefined
let shared: Slab | undefined

/** Fixed memory for mesh data that both kernels can read. It is collected with its last mesh. */
export class Slab {
  readonly floats: Float32Array
  readonly addresses: Uint32Array
  used = 0
  private readonly memory: WebAssembly.Memory | undefined
  private readonly js: MorphKernel
  private simd: MorphKernel | undefined

  constructor(bytes: number) {
    // Addresses cross into WebAssembly as signed 32-bit integers.
    this.memory = bytes < 2 ** 31 ? fixedMemory(bytes) : undefined
    const buffer = this.memory?.buffer ?? new ArrayBuffer(bytes)
    this.floats = new Float32Array(buffer)
    this.addresses = new Uint32Array(buffer)
    this.js = jsMorphKernel(this.floats, this.addresses)
  }

  /** The SIMD kernel if it is wanted and can run, or else the JavaScript one. */
  kernel(simd: boolean): MorphKernel {
    if (!simd || !this.memory) return this.js
    this.simd ??= simdKernel(this.memory) ?? this.js
    return this.simd
  }
}

/** Undefined where it cannot run, or has no memory to. It is made in the middle of a blend, which must not fail. */
function simdKernel(memory: WebAssembly.Memory): MorphKernel | undefined {
  compiled ??= { module: attempt(() => decode(binary)) }
  const { module } = compiled
  return module && attempt(() => instantiate<MorphKernel>(module, memory))
}

/** Reserves zeroed memory, aligned for SIMD. */
export function reserve(bytes: number): { slab: Slab; address: number } {
  const size = Math.ceil(bytes / 16) * 16
  if (size > SHARED_BYTES / 2) return { slab: new Slab(size), address: 0 }
  if (!shared || shared.used + size > SHARED_BYTES) shared = new Slab(SHARED_BYTES)
  const address = shared.used
  shared.used += size
  return { slab: shared, address }
}
