// Eased progress, two rows at a time. src/plain-ease.ts does the same operations in the same order,
// so that both give the same bits: change them together.
import * as K from '../src/constants'

function all(value: f64): v128 {
  return f64x2.splat(value)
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

function horner(sum: v128, x: v128, coefficient: f64): v128 {
  return add(mul(sum, x), all(coefficient))
}

function quarterCosine(z: v128): v128 {
  const x = square(z)
  const high = horner(horner(horner(all(K.COS_6), x, K.COS_5), x, K.COS_4), x, K.COS_3)
  return horner(horner(horner(high, x, K.COS_2), x, K.COS_1), x, 1)
}

function expo(u: v128): v128 {
  const z = sub(u, all(1))
  const high = horner(horner(horner(all(K.EXP_7), z, K.EXP_6), z, K.EXP_5), z, K.EXP_4)
  const root = horner(horner(horner(horner(high, z, K.EXP_3), z, K.EXP_2), z, K.EXP_1), z, 1)
  return mul(sub(square(square(square(square(root)))), all(K.EXP_FLOOR)), all(K.EXP_STRETCH))
}

function cosineOfTurns(turns: v128): v128 {
  const rest = sub(turns, sub(add(turns, all(K.ROUNDER)), all(K.ROUNDER)))
  const half = square(quarterCosine(add(rest, rest)))
  return sub(add(half, half), all(1))
}

function arc(u: v128, at: f64, height: f64): v128 {
  return sub(all(height), mul(square(sub(u, all(at))), all(K.BOUNCE_STEEPNESS)))
}

function bounce(u: v128): v128 {
  const large = f64x2.pmax(arc(u, 1, 1), arc(u, K.APEX_1_AT, K.APEX_1))
  return f64x2.pmax(large, f64x2.pmax(arc(u, K.APEX_2_AT, K.APEX_2), arc(u, K.APEX_3_AT, K.APEX_3)))
}

function get(at: usize): v128 {
  return v128.load(at, K.EASED_AT)
}

function put(at: usize, value: v128): void {
  v128.store(at, value, K.EASED_AT)
}

/** Works out each row's progress, and folds it into the argument of the `In` form. */
function fold(end: usize, form: i32): void {
  const now = v128.load64_splat(0)
  for (let at: usize = 0; at < end; at += 16) {
    const first = v128.load(at * 2, K.TIMING_AT)
    const second = v128.load(at * 2, K.TIMING_AT + 16)
    const raw = mul(sub(now, f64x2.shuffle(first, second, 0, 2)), f64x2.shuffle(first, second, 1, 3))
    const t = f64x2.pmin(all(1), f64x2.pmax(all(0), raw))
    if (form === K.IN) put(at, t)
    else if (form === K.OUT) put(at, sub(all(1), t))
    else {
      v128.store(at, t, K.PROGRESS_AT)
      put(at, sub(all(1), f64x2.abs(sub(add(t, t), all(1)))))
    }
  }
}

function bend(end: usize, family: i32): void {
  const a = v128.load64_splat(8)
  const b = v128.load64_splat(16)
  const c = v128.load64_splat(24)
  const one = all(1)
  let at: usize = 0
  switch (family) {
    case K.SMOOTHSTEP:
      for (; at < end; at += 16) put(at, mul(square(get(at)), sub(all(3), add(get(at), get(at)))))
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
    for (let at: usize = 0; at < end; at += 16) put(at, sub(all(1), get(at)))
  } else if (form === K.IN_OUT) {
    for (let at: usize = 0; at < end; at += 16) {
      const half = mul(get(at), all(0.5))
      put(at, v128.bitselect(half, sub(all(1), half), f64x2.lt(v128.load(at, K.PROGRESS_AT), all(0.5))))
    }
  }
}

export function ease(count: i32, family: i32, form: i32): void {
  const end: usize = count * 8
  fold(end, form)
  bend(end, family)
  unfold(end, form)
}
