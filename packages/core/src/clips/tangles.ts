// Where the sides of tangled rotations are kept: with their voices, and only while they are tangled.
import { CHUNK } from '../keys/cursor'
import type { Term } from './lineup'
import { weighTerms } from './mix-terms'
import { Purpose, type Sampler } from './sampler'
import { canBeNear, isTangled, loadPoses, newSides, type Sides, sumPoses, untangle } from './sides'
import type { Voice } from './voice'

export function setSides(voice: Voice, part: number, sides: Sides | undefined): void {
  if (sides) voice.sides = (voice.sides ?? new Map()).set(part, sides)
  else if (voice.sides?.delete(part) && voice.sides.size === 0) voice.sides = undefined
}

export function sidesOf(sampler: Sampler, terms: readonly Term[], i: number): Sides | undefined {
  return sampler.voiceOf(terms[0], i).sides?.get(terms[0].part)
}

/** Blends the rotation of one row with care. `poses` and `shares` are as for `mixRotations`, with the rest value's. */
export function untangleRow(
  sampler: Sampler,
  terms: readonly Term[],
  poses: Float64Array,
  shares: Float64Array,
  i: number,
  out: Float64Array,
): void {
  const known = sidesOf(sampler, terms, i)
  const isShown = sampler.purpose !== Purpose.Look
  loadPoses(poses, shares, terms.length + 1, i)
  if (known || !canBeNear()) {
    const sides = known ? (isShown ? known : [...known]) : newSides(lastShares(sampler, terms, i))
    untangle(sides)
    const kept = isTangled(sides) ? sides : undefined
    for (let t = 0; isShown && kept !== known && t < terms.length; t++)
      setSides(sampler.voiceOf(terms[t], i), terms[t].part, kept)
    sampler.ensemble.isTangled ||= isShown
  }
  sumPoses(out, i * 4)
}

/** Those of the time before, for a rotation that was clear then. NaN for a term that has jumped in since. */
function lastShares(sampler: Sampler, terms: readonly Term[], i: number): number[] {
  const last = terms.map((term) => {
    const voice = sampler.voiceOf(term, i)
    return sampler.purpose === Purpose.Look ? voice.shownWeight : voice.formerWeight
  })
  const shares = new Float64Array((terms.length + 1) * CHUNK)
  weighTerms(
    terms.map((term, player) => ({ ...term, player })),
    last.map((weight) => ({ weights: Float64Array.of(weight || 0) })),
    1,
    shares,
  )
  return [...last, 0].map((weight, t) => (Number.isNaN(weight) ? weight : shares[t * CHUNK]))
}
