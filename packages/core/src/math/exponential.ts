// Series of our own, because those of `Math` differ between JavaScript engines.
// They work in place, because a number that crosses a call is boxed.

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8))

/** Leaves 2^n in `bits`. */
function setPowerOfTwo(n: number): void {
  bits.setUint32(0, (n + 1023) << 20)
  bits.setUint32(4, 0)
}

/** Replaces x, up to 700, by e^x. */
export function expAt(values: Float64Array, i: number): void {
  const x = Math.max(values[i], -701)
  const twos = Math.round(x / Math.LN2)
  const rest = x - twos * Math.LN2
  let sum = 1
  for (let n = 12; n > 0; n--) sum = 1 + sum * (rest / n)
  setPowerOfTwo(twos | 0)
  values[i] = x < -700 ? 0 : sum * bits.getFloat64(0)
}

/** Replaces x, above 1e-300, by its natural logarithm. */
export function logAt(values: Float64Array, i: number): void {
  bits.setFloat64(0, values[i] * Math.SQRT2)
  const twos = (bits.getUint32(0) >> 20) - 1023
  setPowerOfTwo(twos)
  const near = values[i] / bits.getFloat64(0)
  const z = (near - 1) / (near + 1)
  let sum = 0
  for (let n = 19; n > 0; n -= 2) sum = 1 / n + sum * z * z
  values[i] = twos * Math.LN2 + 2 * z * sum
}
