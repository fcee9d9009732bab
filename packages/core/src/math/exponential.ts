// Series of our own, because those of `Math` differ between JavaScript engines.

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8))

/** e^x, for x up to 700. */
export function exp(x: number): number {
  if (x < -700) return 0
  const twos = Math.round(x / Math.LN2)
  const rest = x - twos * Math.LN2
  let sum = 1
  for (let n = 12; n > 0; n--) sum = 1 + (sum * rest) / n
  bits.setUint32(0, (twos + 1023) << 20)
  bits.setUint32(4, 0)
  return sum * bits.getFloat64(0)
}

/** The natural logarithm, for x above 1e-300. */
export function log(x: number): number {
  bits.setFloat64(0, x * Math.SQRT2)
  const twos = (bits.getUint32(0) >> 20) - 1023
  bits.setUint32(0, (twos + 1023) << 20)
  bits.setUint32(4, 0)
  const near = x / bits.getFloat64(0)
  const z = (near - 1) / (near + 1)
  let sum = 0
  for (let n = 19; n > 0; n -= 2) sum = 1 / n + sum * z * z
  return twos * Math.LN2 + 2 * z * sum
}
