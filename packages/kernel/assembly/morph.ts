// Vertex blending, four floats at a time. Addresses and lengths are in bytes, lengths in multiples of 96.

/**
 * out = Σ factor × shape over `count` terms, each a [shape address, factor] pair at `terms`.
 * Eight vertices stay in registers while every term is added, so `out` is written once.
 */
export function blend(out: usize, length: usize, terms: usize, count: i32): void {
  const lastTerm = terms + count * 8
  for (let at: usize = 0; at < length; at += 96) {
    let a = f32x4.splat(0)
    let b = a
    let c = a
    let d = a
    let e = a
    let f = a
    for (let term = terms; term < lastTerm; term += 8) {
      const shape = load<usize>(term) + at
      const factor = v128.load32_splat(term, 4)
      a = f32x4.add(a, f32x4.mul(factor, v128.load(shape)))
      b = f32x4.add(b, f32x4.mul(factor, v128.load(shape, 16)))
      c = f32x4.add(c, f32x4.mul(factor, v128.load(shape, 32)))
      d = f32x4.add(d, f32x4.mul(factor, v128.load(shape, 48)))
      e = f32x4.add(e, f32x4.mul(factor, v128.load(shape, 64)))
      f = f32x4.add(f, f32x4.mul(factor, v128.load(shape, 80)))
    }
    v128.store(out + at, a)
    v128.store(out + at, b, 16)
    v128.store(out + at, c, 32)
    v128.store(out + at, d, 48)
    v128.store(out + at, e, 64)
    v128.store(out + at, f, 80)
  }
}

/** Scales each xyz vector to unit length. One of no length stays zero. */
export function normalize(out: usize, length: usize): void {
  for (let at = out; at < out + length; at += 48) {
    // Four vectors lie in three registers: xyzx yzxy zxyz.
    const a = v128.load(at)
    const b = v128.load(at, 16)
    const c = v128.load(at, 32)
    const x = f32x4.shuffle(f32x4.shuffle(a, b, 0, 3, 6, 6), c, 0, 1, 2, 5)
    const y = f32x4.shuffle(f32x4.shuffle(a, b, 1, 4, 7, 7), c, 0, 1, 2, 6)
    const z = f32x4.shuffle(f32x4.shuffle(a, b, 2, 5, 5, 5), c, 0, 1, 4, 7)
    const squared = f32x4.add(f32x4.add(f32x4.mul(x, x), f32x4.mul(y, y)), f32x4.mul(z, z))
    const scale = v128.and(f32x4.div(f32x4.splat(1), f32x4.sqrt(squared)), f32x4.gt(squared, f32x4.splat(0)))
    v128.store(at, f32x4.mul(a, f32x4.shuffle(scale, scale, 0, 0, 0, 1)))
    v128.store(at, f32x4.mul(b, f32x4.shuffle(scale, scale, 1, 1, 2, 2)), 16)
    v128.store(at, f32x4.mul(c, f32x4.shuffle(scale, scale, 2, 3, 3, 3)), 32)
  }
}
