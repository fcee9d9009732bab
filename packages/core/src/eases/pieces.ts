// A curve that is slow to work out, as a short list of cubics of uneven length.

import { MOST_BUCKETS, type PieceTable } from '@bitecs-tween/kernel'

/** A point of a curve. An error in y counts for `weight` times its size. */
type Sample = readonly [x: number, y: number, weight: number]

/** Its x rises with the parameter from 0 to 1. */
export type Sampler = (parameter: number) => Sample

/** Pieces narrower than this are taken as straight. Only a vertical tangent needs them. */
const NARROWEST = 1e-13
const DEEPEST = 30
/** With so many buckets for each piece, nearly every search ends in the first, and its branch is predicted. */
const BUCKETS_EACH = 16

/** @param breaks The parameters between which the curve is smooth, from the first to the last. */
export function fitPieces(sample: Sampler, breaks: readonly number[], tolerance: number): PieceTable {
  const numbers: number[] = []
  const fit = (from: number, to: number, start: Sample, end: Sample, depth: number): void => {
    const at = (sixths: number): Sample => sample(from + ((to - from) * sixths) / 6)
    const [x0, y0] = start
    const [x1, y1] = at(2)
    const [x2, y2] = at(4)
    const [x3, y3] = end
    if (!(x3 > x0)) return
    const [h1, h2, h3] = [x1 - x0, x2 - x0, x3 - x0]
    const [s1, s2, s3] = [(y1 - y0) / h1, (y2 - y0) / h2, (y3 - y0) / h3]
    const bend = (s2 - s1) / (h2 - h1)
    const d = ((s3 - s1) / (h3 - h1) - bend) / (h3 - h2)
    const [b, c] = [s1 - bend * h1 + d * h1 * h2, bend - d * (h1 + h2)]
    const isNear = ([x, y, weight]: Sample): boolean => {
      const u = x - x0
      return Math.abs(((d * u + c) * u + b) * u + y0 - y) * weight <= tolerance
    }
    const half = (from + to) / 2
    const middle = sample(half)
    if (isNear(middle) && isNear(at(1)) && isNear(at(5))) numbers.push(x0, y0, b, c, d)
    else if (h3 < NARROWEST || depth === DEEPEST) numbers.push(x0, y0, s3, 0, 0)
    else {
      fit(from, half, start, middle, depth + 1)
      fit(half, to, middle, end, depth + 1)
    }
  }
  for (let i = 1; i < breaks.length; i++)
    fit(breaks[i - 1], breaks[i], sample(breaks[i - 1]), sample(breaks[i]), 0)
  return tableOf(numbers)
}

/** @param numbers Five for each piece. It is used up. */
export function tableOf(numbers: number[]): PieceTable {
  const count = numbers.length / 5
  numbers.push(Infinity)
  const last = Math.max(Math.min(count * BUCKETS_EACH, MOST_BUCKETS), count)
  const buckets = new Int32Array(last + 1)
  for (let bucket = 1, at = 0; bucket <= last; bucket++) {
    // An x half a bucket below rounds to it too.
    while (numbers[at + 5] * last < bucket - 0.501) at += 5
    buckets[bucket] = at
  }
  return { pieces: new Float64Array(numbers), buckets }
}
