import { binary } from '../generated/morph'
import type { Twins } from './slab'

/** Shapes are padded to a multiple of this many floats: eight vertices. */
export const SHAPE_ALIGNMENT = 24

/** Blends shapes that lie in one slab. Addresses and lengths are in bytes. */
export interface MorphKernel {
  /** out = Σ factor × shape over `count` terms, each a [shape address, factor] pair at `terms`. */
  blend(out: number, length: number, terms: number, count: number): void
  /** Scales each xyz vector to unit length. One of no length stays zero. */
  normalize(out: number, length: number): void
}

export const MORPHING: Twins<MorphKernel> = { binary, js: jsMorphKernel }

/** The twin of assembly/morph.ts. It rounds to 32 bits after each operation, to give the same bits. */
function jsMorphKernel(floats: Float32Array, addresses: Uint32Array): MorphKernel {
  const { fround } = Math
  return {
    blend(out, length, terms, count) {
      const first = out >>> 2
      const end = first + (length >>> 2)
      floats.fill(0, first, end)
      for (let term = terms >>> 2; term < (terms >>> 2) + count * 2; term += 2) {
        const offset = (addresses[term] >>> 2) - first
        const factor = floats[term + 1]
        for (let i = first; i < end; i++) floats[i] += fround(factor * floats[i + offset])
      }
    },
    normalize(out, length) {
      for (let i = out >>> 2; i < (out + length) >>> 2; i += 3) {
        const x = floats[i]
        const y = floats[i + 1]
        const z = floats[i + 2]
        const squared = fround(fround(fround(x * x) + fround(y * y)) + fround(z * z))
        const scale = squared > 0 ? fround(1 / fround(Math.sqrt(squared))) : 0
        floats[i] = x * scale
        floats[i + 1] = y * scale
        floats[i + 2] = z * scale
      }
    },
  }
}
