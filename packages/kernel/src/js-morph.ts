import type { MorphKernel } from './morph-kernel'

/** The twin of assembly/morph.ts. It rounds to 32 bits after each operation, to give the same bits. */
export function jsMorphKernel(floats: Float32Array, addresses: Uint32Array): MorphKernel {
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
