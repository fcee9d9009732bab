// The second stage of playing some rows of an ensemble: the values of one output at a time.
import { MOST_POSES, type RotationKernel, rotationKernel } from '@bitecs-tween/kernel'
import { applyTurn } from '../actions/turns'
import { CHUNK, WHOLE } from '../keys/cursor'
import { Arcs } from '../keys/curves'
import { addOffsets, relate } from './add-offsets'
import { type Output, type Term, WIDEST } from './lineup'
import { mixRotations, weighTerms } from './mix-terms'
import { Sampler } from './sampler'
import { sidesOf, untangleRow } from './tangles'

/** Copying to the kernel has a fixed cost that so few rows do not repay. */
const FEW = 16

export class Blender {
  readonly sampler = new Sampler()
  /** The last output's, row after row. */
  readonly values = new Float64Array(CHUNK * WIDEST)
  private shares = new Float64Array(0)
  /** Those that the kernel has room for. */
  private firstShares = this.shares
  private poses = new Float64Array(0)
  /** What `shares` are of: a weighing, at a version of the sampler's weights. */
  private weighing = -1
  private version = -1
  private hasRest = false
  private readonly doubtful = new Int32Array(CHUNK)
  private readonly spare = new Float64Array(CHUNK * WIDEST)
  private readonly weights = new Float64Array(CHUNK)

  constructor(private readonly settings: { readonly simd: boolean }) {}

  private get kernel(): RotationKernel | undefined {
    return this.sampler.count > FEW && this.settings.simd ? rotationKernel() : undefined
  }

  /** Finds an output's values under any additive clips. */
  blend(output: Output): void {
    const { sampler, values } = this
    const { terms, isRotation } = output
    const isFull = sampler.seek(terms[0]).isFull && terms[0].factor === 1
    for (let t = 1; t < terms.length; t++) sampler.seek(terms[t])
    if (!isRotation) values.fill(0, 0, sampler.count * terms[0].width)
    if (isFull && terms.length === 1 && !sampler.ensemble.isTangled) {
      this.sample(terms[0], WHOLE, 0, values, 0)
      return
    }
    this.weigh(output)
    if (isRotation) this.addRotations(terms, true)
    else this.addNumbers(terms)
  }

  /** For a single row: the blend of some of an output's terms and the rest value, as they are to each other. False if they have no say. */
  blendOnly(output: Output, isAmong: (term: Term) => boolean): boolean {
    const { terms } = output
    this.weigh(output)
    this.version = -1
    const { shares } = this
    let sum = 0
    for (let t = 0; t <= terms.length; t++) {
      if (t < terms.length && !isAmong(terms[t])) shares[t * CHUNK] = 0
      sum += shares[t * CHUNK]
    }
    if (sum === 0) return false
    for (let t = 0; t <= terms.length; t++) shares[t * CHUNK] /= sum
    this.values.fill(0, 0, terms[0].width)
    if (output.isRotation) this.addRotations(terms, false)
    else this.addNumbers(terms)
    return true
  }

  /** For a single row: the values that an output's additive clips were last put on top of. NaN before they have been. */
  recall({ offsets: [term] }: Output): void {
    this.sampler.voiceOf(term, 0).readRests(term.first, term.width, this.values, 0)
  }

  /** Puts an output's additive clips on top of `values`, which become their rest values. */
  addOffsets({ offsets }: Output): void {
    const { sampler, values } = this
    for (let t = 0; t < offsets.length; t++) {
      const { first, width } = offsets[t]
      for (let i = 0; i < sampler.count; i++)
        sampler.voiceOf(offsets[t], i).writeRests(first, width, values, i * width)
    }
    for (let t = 0; t < offsets.length; t++) {
      this.sampleOffsets(offsets[t])
      addOffsets(offsets[t].channel, this.spare, this.weights, sampler.count, values)
    }
  }

  /** Gives an additive term's values to those of its voices' offsets that lie on cells. */
  handOver(term: Term): void {
    const { sampler, spare } = this
    this.sampleOffsets(term)
    for (let i = 0; i < sampler.count; i++) {
      const offset = sampler.voiceOf(term, i).offsets?.get(term.part)
      if (!offset) continue
      offset.weight[0] = this.weights[i]
      for (let k = 0; k < term.width; k++) offset.values[k] = spare[i * term.width + k]
    }
  }

  private sampleOffsets(term: Term): void {
    const { sampler, spare, weights } = this
    const { count } = sampler
    const { isRotation, isAbsolute } = term.channel
    const { reference } = sampler.ensemble.lineup.players[term.player].playback
    const playheads = sampler.seek(term)
    for (let i = 0; i < count; i++) weights[i] = playheads.weights[i] * term.factor
    if (!isRotation) spare.fill(0, 0, count)
    this.sample(term, isRotation ? weights : WHOLE, 0, spare, 0)
    if (reference && !isAbsolute) relate(spare, count, isRotation, reference, term.first)
  }

  private weigh({ terms, weighing }: Output): void {
    const { sampler } = this
    if (weighing === this.weighing && sampler.version === this.version) return
    const room = (terms.length + 1) * CHUNK
    if (this.poses.length < room * 4) {
      this.shares = new Float64Array(room * 2)
      this.firstShares = this.shares.subarray(0, MOST_POSES * CHUNK)
      this.poses = new Float64Array(room * 8)
    }
    this.weighing = weighing
    this.version = sampler.version
    this.hasRest = weighTerms(terms, sampler.playheads, sampler.count, this.shares)
  }

  /** As `Curve.sample`, with what accumulating repeats add. */
  private sample(term: Term, shares: Float64Array, first: number, out: Float64Array, at: number): void {
    const { sampler } = this
    const { player, width, curve } = term
    const playheads = sampler.playheads[player]
    if (!(curve instanceof Arcs && this.kernel?.sample(curve, playheads, out, at)))
      curve.sample(playheads, term, shares, first, out, at)
    if (!sampler.ensemble.lineup.players[player].isShifted) return
    for (let i = 0; i < sampler.count; i++) {
      const { shifts, turns } = sampler.voiceOf(term, i)
      const turn = turns?.[term.part]
      if (turn) applyTurn(turn, out, at + i * 4)
      for (let k = 0; shifts && !turn && k < width; k++)
        out[at + i * width + k] += shares[first + i] * shifts[term.first + k]
    }
  }

  private addNumbers(terms: readonly Term[]): void {
    const { sampler, shares, values, spare } = this
    const { first, width } = terms[0]
    for (let t = 0; t < terms.length; t++) this.sample(terms[t], shares, t * CHUNK, values, 0)
    for (let i = 0, at = terms.length * CHUNK; this.hasRest && i < sampler.count; i++, at++) {
      if (shares[at] === 0) continue
      sampler.voiceOf(terms[0], i).readRests(first, width, spare, 0)
      for (let k = 0; k < width; k++) values[i * width + k] += shares[at] * spare[k]
    }
  }

  private addRotations(terms: readonly Term[], untangles: boolean): void {
    const { sampler, shares, values, hasRest } = this
    const { count } = sampler
    const size = hasRest ? terms.length + 1 : terms.length
    const kernel = terms.length < MOST_POSES ? this.kernel : undefined
    const poses = kernel?.poses ?? this.poses
    const doubtful = kernel?.doubtful ?? this.doubtful
    for (let t = 0; t < terms.length; t++) this.sample(terms[t], shares, t * CHUNK, poses, t * CHUNK * 4)
    for (let i = 0, at = terms.length * CHUNK; hasRest && i < count; i++, at++)
      if (shares[at] !== 0) sampler.voiceOf(terms[0], i).readRests(terms[0].first, 4, poses, at * 4)
    const doubts = kernel
      ? kernel.mix(this.firstShares, size, count, values)
      : mixRotations(poses, shares, size, count, values, doubtful)
    if (!untangles || (doubts === 0 && !sampler.ensemble.isTangled)) return
    const { isTangled } = sampler.ensemble
    for (let i = 0, next = 0; i < count; i++) {
      const isDoubtful = next < doubts && doubtful[next] === i
      if (isDoubtful) next++
      if (isDoubtful || (isTangled && sidesOf(sampler, terms, i)))
        untangleRow(sampler, terms, poses, shares, i, values)
    }
  }
}
