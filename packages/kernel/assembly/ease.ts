// Eased progress, two rows at a time. src/plain-ease.ts does the same operations in the same order,
// so that both give the same bits: change them together.
import * as K from '../src/constants'

/** The places of the numbers that src/simd-ease.ts puts at the start of memory. */
enum At {
  Now = 0,
  A = 1,
  B = 2,
  C = 3,
  One = 4,
  Half = 5,
  Rounder = 6,
  /** From the first term to the sixth. */
  Cos = 7,
  /** From the first term to the seventh, then the floor and the stretch. */
  Exp = 13,
  /** The steepness, then the place and height of three apexes. */
  Bounce = 22,
}

/** One instruction, where a constant in the code would be built again in each turn of a loop. */
function all(place: i32): v128 {
  return v128.load64_splat(place * 8)
}

function add(a: v128, b: v128): v128 {
  return f64x2.add(a, b)
}

function sub(a: v128, b: v128): v128 {
  return f64x2.sub(a, b)
}

function mul(a: v128, b: v128): v128 {
  return f64x2.mul(a, b)
}

function square(a: v128): v128 {
  return f64x2.mul(a, a)
}

function horner(sum: v128, x: v128, place: i32): v128 {
  return add(mul(sum, x), all(place))
}

function quarterCosine(z: v128): v128 {
  const x = square(z)
  const high = horner(horner(horner(all(At.Cos + 5), x, At.Cos + 4), x, At.Cos + 3), x, At.Cos + 2)
  return horner(horner(horner(high, x, At.Cos + 1), x, At.Cos), x, At.One)
}

function expo(u: v128): v128 {
  const z = sub(u, all(At.One))
  const high = horner(horner(horner(all(At.Exp + 6), z, At.Exp + 5), z, At.Exp + 4), z, At.Exp + 3)
  const root = horner(horner(horner(horner(high, z, At.Exp + 2), z, At.Exp + 1), z, At.Exp), z, At.One)
  return mul(sub(square(square(square(square(root)))), all(At.Exp + 7)), all(At.Exp + 8))
}

function cosineOfTurns(turns: v128): v128 {
  const rest = sub(turns, sub(add(turns, all(At.Rounder)), all(At.Rounder)))
  const half = square(quarterCosine(add(rest, rest)))
  return sub(add(half, half), all(At.One))
}

function arc(u: v128, at: i32, height: i32): v128 {
  return sub(all(height), mul(square(sub(u, all(at))), all(At.Bounce)))
}

function bounce(u: v128): v128 {
  const large = f64x2.pmax(arc(u, At.One, At.One), arc(u, At.Bounce + 1, At.Bounce + 2))
  return f64x2.pmax(
    large,
    f64x2.pmax(arc(u, At.Bounce + 3, At.Bounce + 4), arc(u, At.Bounce + 5, At.Bounce + 6)),
  )
}

function get(at: usize): v128 {
  return v128.load(at, K.EASED_AT)
}

function put(at: usize, value: v128): void {
  v128.store(at, value, K.EASED_AT)
}

/** Works out each row's progress, and folds it into the argument of the `In` form. */
function fold(end: usize, form: i32): void {
  const now = all(At.Now)
  for (let at: usize = 0; at < end; at += 16) {
    const first = v128.load(at * 2, K.TIMING_AT)
    const second = v128.load(at * 2, K.TIMING_AT + 16)
    const raw = mul(sub(now, f64x2.shuffle(first, second, 0, 2)), f64x2.shuffle(first, second, 1, 3))
    const t = f64x2.pmin(all(At.One), f64x2.pmax(f64x2.splat(0), raw))
    if (form === K.IN) put(at, t)
    else if (form === K.OUT) put(at, sub(all(At.One), t))
    else {
      v128.store(at, t, K.PROGRESS_AT)
      put(at, sub(all(At.One), f64x2.abs(sub(add(t, t), all(At.One)))))
    }
  }
}

function bend(end: usize, family: i32): void {
  const a = all(At.A)
  const b = all(At.B)
  const c = all(At.C)
  const one = all(At.One)
  let at: usize = 0
  switch (family) {
    case K.SMOOTHSTEP:
      for (; at < end; at += 16) put(at, mul(square(get(at)), sub(f64x2.splat(3), add(get(at), get(at)))))
      break
    case K.QUAD:
      for (; at < end; at += 16) put(at, square(get(at)))
      break
    case K.CUBIC:
      for (; at < end; at += 16) put(at, mul(square(get(at)), get(at)))
      break
    case K.QUART:
      for (; at < end; at += 16) put(at, square(square(get(at))))
      break
    case K.QUINT:
      for (; at < end; at += 16) put(at, mul(square(square(get(at))), get(at)))
      break
    case K.SINE:
      for (; at < end; at += 16) put(at, sub(one, quarterCosine(get(at))))
      break
    case K.EXPO:
      for (; at < end; at += 16) put(at, expo(get(at)))
      break
    case K.CIRC:
      for (; at < end; at += 16) put(at, sub(one, f64x2.sqrt(sub(one, square(get(at))))))
      break
    case K.BACK:
      for (; at < end; at += 16) put(at, mul(square(get(at)), add(get(at), mul(a, sub(get(at), one)))))
      break
    case K.ELASTIC:
      for (; at < end; at += 16) {
        put(at, mul(mul(a, expo(get(at))), cosineOfTurns(add(mul(sub(get(at), one), b), c))))
      }
      break
    case K.BOUNCE:
      for (; at < end; at += 16) put(at, bounce(get(at)))
  }
}

function unfold(end: usize, form: i32): void {
  if (form === K.OUT) {
    for (let at: usize = 0; at < end; at += 16) put(at, sub(all(At.One), get(at)))
  } else if (form === K.IN_OUT) {
    for (let at: usize = 0; at < end; at += 16) {
      const half = mul(get(at), all(At.Half))
      put(
        at,
        v128.bitselect(half, sub(all(At.One), half), f64x2.lt(v128.load(at, K.PROGRESS_AT), all(At.Half))),
      )
    }
  }
}

export function ease(count: i32, family: i32, form: i32): void {
  const end: usize = count * 8
  fold(end, form)
  bend(end, family)
  unfold(end, form)
}
