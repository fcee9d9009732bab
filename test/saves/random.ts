/** Whole numbers below a bound, the same for the same seed. */
export function makeRandom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1)
  return (bound) => {
    state = (state + 0x6d2b79f5) | 0
    let bits = Math.imul(state ^ (state >>> 15), state | 1)
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61)
    return ((bits ^ (bits >>> 14)) >>> 0) % bound
  }
}
