import { attempt, decode, fixedMemory, instantiate } from './wasm'

// A process gets only so many WebAssembly memories, so small meshes share one.
const SHARED_BYTES = 1_048_576

/** A kernel that works in a slab, as WebAssembly and in JavaScript. */
export interface Twins<Kernel> {
  readonly binary: string
  js(floats: Float32Array, addresses: Uint32Array): Kernel
}

const modules = new Map<object, WebAssembly.Module | undefined>()
let shared: Slab | undefined

/** Fixed memory that both twins of a kernel can read. It is collected with its last mesh or crowd. */
export class Slab {
  readonly floats: Float32Array
  readonly addresses: Uint32Array
  used = 0
  private readonly memory: WebAssembly.Memory | undefined
  private readonly js = new Map<object, unknown>()
  private readonly simd = new Map<object, unknown>()

  constructor(bytes: number) {
    // Addresses cross into WebAssembly as signed 32-bit integers.
    this.memory = bytes < 2 ** 31 ? fixedMemory(bytes) : undefined
    const buffer = this.memory?.buffer ?? new ArrayBuffer(bytes)
    this.floats = new Float32Array(buffer)
    this.addresses = new Uint32Array(buffer)
  }

  /** The SIMD twin if it is wanted and can run, or else the JavaScript one. */
  kernel<Kernel>(twins: Twins<Kernel>, simd: boolean): Kernel {
    const made = simd ? this.simd : this.js
    if (!made.has(twins)) {
      const kernel = simd && this.memory ? simdKernel(twins, this.memory) : undefined
      made.set(twins, kernel ?? twins.js(this.floats, this.addresses))
    }
    return made.get(twins) as Kernel
  }
}

/** Undefined where it cannot run, or has no memory to. It is made in the middle of a blend, which must not fail. */
function simdKernel<Kernel>(twins: Twins<Kernel>, memory: WebAssembly.Memory): Kernel | undefined {
  if (!modules.has(twins))
    modules.set(
      twins,
      attempt(() => decode(twins.binary)),
    )
  const module = modules.get(twins)
  return module && attempt(() => instantiate<Kernel>(module, memory))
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
