// Arithmetic on two numbers at once.

/** A number from the start of memory. That is one instruction, where a constant in the code would be built again in each turn of a loop. */
export function all(place: i32): v128 {
  return v128.load64_splat(place * 8)
}

export function add(a: v128, b: v128): v128 {
  return f64x2.add(a, b)
}

export function sub(a: v128, b: v128): v128 {
  return f64x2.sub(a, b)
}

export function mul(a: v128, b: v128): v128 {
  return f64x2.mul(a, b)
}
