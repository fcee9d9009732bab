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
  readonly priority: number
}

/**
 * Blends a number or a rotation for each of `count` entities, into `out`. Each priority takes the weighted mean of its
 * clips, for min(1, Σw) of what the higher ones leave, and `rest` gets the remainder.
 *
 * @param terms The highest priority first.
 */
export function mixTerms(
  terms: readonly Term[],
  rest: Strip,
  width: number,
  count: number,
  out: Float64Array,
): void {
  for (let i = 0, to = 0; i < count; i++, to += width) {
    let left = 1
    /** Rotations are turned to the side of the first that has a say. */
    let lead: Term | undefined
    for (let k = 0; k < width; k++) out[to + k] = 0
    for (let next = 0; next < terms.length && left > 0; ) {
      let end = next
      let sum = 0
      for (; end < terms.length && terms[end].priority === terms[next].priority; end++) {
        sum += terms[end].values[terms[end].weightAt + i]
      }
      for (; next < end; next++) {
        const { values, at, stride, weightAt } = terms[next]
        let factor = (left * values[weightAt + i]) / Math.max(sum, 1)
        if (factor === 0) continue
        lead ??= terms[next]
        if (width === 4 && opposes(values, at + i * stride, lead.values, lead.at + i * lead.stride))
          factor = -factor
        for (let k = 0; k < width; k++) out[to + k] += factor * values[at + i * stride + k]
      }
      left *= Math.max(1 - sum, 0)
    }
    const from = rest.at + i * rest.stride
    if (width === 4 && lead && opposes(rest.values, from, lead.values, lead.at + i * lead.stride))
      left = -left
    for (let k = 0; left !== 0 && k < width; k++) out[to + k] += left * rest.values[from + k]
    if (width === 4 && lead) normalize(out, to)
  }
}
