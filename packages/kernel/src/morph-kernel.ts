/** Shapes are padded to a multiple of this many floats: eight vertices. */
export const SHAPE_ALIGNMENT = 24

/** Blends shapes that lie in one slab. Addresses and lengths are in bytes. */
export interface MorphKernel {
  /** out = Σ factor × shape over `count` terms, each a [shape address, factor] pair at `terms`. */
  blend(out: number, length: number, terms: number, count: number): void
  /** Scales each xyz vector to unit length. One of no length stays zero. */
  normalize(out: number, length: number): void
}
