// From a pose to matrices, a column at a time. Addresses are in bytes. A transform is ten floats: a position, a
// quaternion and a scale. A matrix is four columns.

/** out = parent × transform. */
function place(out: usize, parent: usize, transform: usize): void {
  const q = v128.load(transform, 12)
  const twice = f32x4.add(q, q)
  const squares = f32x4.mul(q, twice)
  const crossed = f32x4.mul(f32x4.shuffle(q, q, 0, 0, 1, 3), f32x4.shuffle(twice, twice, 1, 2, 2, 3))
  const turned = f32x4.mul(f32x4.shuffle(q, q, 3, 3, 3, 3), f32x4.shuffle(twice, twice, 2, 1, 0, 3))
  // The nine numbers of the rotation's matrix.
  const plus = f32x4.add(crossed, turned)
  const minus = f32x4.sub(crossed, turned)
  const diagonal = f32x4.sub(
    f32x4.splat(1),
    f32x4.add(f32x4.shuffle(squares, squares, 1, 0, 0, 3), f32x4.shuffle(squares, squares, 2, 2, 1, 3)),
  )
  const a = v128.load(parent)
  const b = v128.load(parent, 16)
  const c = v128.load(parent, 32)
  const x = mix(
    a,
    b,
    c,
    f32x4.shuffle(diagonal, q, 0, 0, 0, 0),
    f32x4.shuffle(plus, q, 0, 0, 0, 0),
    f32x4.shuffle(minus, q, 1, 1, 1, 1),
  )
  const y = mix(
    a,
    b,
    c,
    f32x4.shuffle(minus, q, 0, 0, 0, 0),
    f32x4.shuffle(diagonal, q, 1, 1, 1, 1),
    f32x4.shuffle(plus, q, 2, 2, 2, 2),
  )
  const z = mix(
    a,
    b,
    c,
    f32x4.shuffle(plus, q, 1, 1, 1, 1),
    f32x4.shuffle(minus, q, 2, 2, 2, 2),
    f32x4.shuffle(diagonal, q, 2, 2, 2, 2),
  )
  v128.store(out, f32x4.mul(x, v128.load32_splat(transform, 28)))
  v128.store(out, f32x4.mul(y, v128.load32_splat(transform, 32)), 16)
  v128.store(out, f32x4.mul(z, v128.load32_splat(transform, 36)), 32)
  v128.store(out, f32x4.add(mixBy(a, b, c, transform), v128.load(parent, 48)), 48)
}

function mix(a: v128, b: v128, c: v128, x: v128, y: v128, z: v128): v128 {
  return f32x4.add(f32x4.add(f32x4.mul(a, x), f32x4.mul(b, y)), f32x4.mul(c, z))
}

/** The same with the three floats at an address. */
function mixBy(a: v128, b: v128, c: v128, at: usize): v128 {
  return mix(a, b, c, v128.load32_splat(at), v128.load32_splat(at, 4), v128.load32_splat(at, 8))
}

export function placeBones(out: usize, top: usize, pose: usize, steps: usize, count: i32): void {
  for (let step = steps; step < steps + count * 8; step += 8) {
    const bone = load<i32>(step)
    const parent = load<i32>(step, 4)
    place(out + bone * 64, parent < 0 ? top : out + parent * 64, pose + bone * 40)
  }
}

export function bindJoints(out: usize, bones: usize, joints: usize, inverses: usize, count: i32): void {
  for (let joint = 0; joint < count; joint++) {
    const bone = bones + load<i32>(joints + joint * 4) * 64
    const inverse = inverses + joint * 64
    const to = out + joint * 64
    const a = v128.load(bone)
    const b = v128.load(bone, 16)
    const c = v128.load(bone, 32)
    v128.store(to, mixBy(a, b, c, inverse))
    v128.store(to, mixBy(a, b, c, inverse + 16), 16)
    v128.store(to, mixBy(a, b, c, inverse + 32), 32)
    v128.store(to, f32x4.add(mixBy(a, b, c, inverse + 48), v128.load(bone, 48)), 48)
  }
}
