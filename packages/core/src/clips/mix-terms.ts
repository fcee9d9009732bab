import { normalize, opposes } from '../math/quaternion'

/** Where some numbers are for each of many entities: those of entity i begin at `at + i × stride`. */
export interface Strip {
  readonly values: Float64Array
  readonly at: number
  readonly stride: number
}

/** One clip's say in a blend. The weight for entity i is at `weightAt + i`, in the same array as its values. */
export interface Term extends Strip {
  readonly weightAt: number
  /** Multiplies that weight, for a mask. */
  readonly factor: number
  readonly priority: number
}

/** A share up to this is what rounding leaves of none. */
export const SAY = 1e-6

/** For each term and then the rest, each entity's share. */
export let factors = /* @__PURE__ */ new Float64Array(0)

/**
 * Shares out the say of some terms, the highest priority first, for each of `count` entities. Each priority takes the
 * weighted mean of its clips, for min(1, Σw) of what the higher ones leave, and the rest value gets the remainder.
 */
export function weighTerms(terms: readonly Term[], count: number): void {
  const restAt = terms.length * count
  if (factors.length < restAt + count) factors = new Float64Array(2 * (restAt + count))
  const shares = factors
  for (let i = 0; i < count; i++) shares[restAt + i] = 1
  for (let first = 0, end = 0; first < terms.length; first = end) {
    while (end < terms.length && terms[end].priority === terms[first].priority) end++
    for (let i = 0; i < count; i++) {
      let sum = 0
      for (let t = first; t < end; t++) {
        const { values, weightAt, factor } = terms[t]
        shares[t * count + i] = values[weightAt + i] * factor
        sum += shares[t * count + i]
      }
      const scale = shares[restAt + i] / Math.max(sum, 1)
      for (let t = first; t < end; t++) shares[t * count + i] *= scale
      shares[restAt + i] *= Math.max(1 - sum, 0)
    }
  }
}

/** Blends a number or a rotation for each entity into `out`, by the shares that `weighTerms` last gave. */
export function mixTerms(
  terms: readonly Term[],
  rest: Strip,
  width: number,
  count: number,
  out: Float64Array,
): void {
  for (let i = 0; i < count * width; i++) out[i] = 0
  for (let t = 0; t <= terms.length; t++) {
    const { values, at, stride } = t < terms.length ? terms[t] : rest
    if (width === 1) addNumbers(values, at, stride, t * count, count, out)
    else addRotations(values, at, stride, t * count, count, out)
  }
  // A rest value that nothing has touched stays as it was.
  for (let i = 0; width === 4 && i < count; i++)
    if (factors[terms.length * count + i] !== 1) normalize(out, i * 4)
}

function addNumbers(
  values: Float64Array,
  at: number,
  stride: number,
  first: number,
  count: number,
  out: Float64Array,
): void {
  const shares = factors
  for (let i = 0, from = at; i < count; i++, from += stride) out[i] += shares[first + i] * values[from]
}

/** Each is turned to the side of the sum so far, which is right unless they are tangled. */
function addRotations(
  values: Float64Array,
  at: number,
  stride: number,
  first: number,
  count: number,
  out: Float64Array,
): void {
  const shares = factors
  for (let i = 0, from = at, to = 0; i < count; i++, from += stride, to += 4) {
    const share = opposes(values, from, out, to) ? -shares[first + i] : shares[first + i]
    for (let k = 0; k < 4; k++) out[to + k] += share * values[from + k]
  }
}
