// How far the clips on a root bone have taken it since they were last asked.
import { MOMENT } from '../base/time'
import { CHUNK, Cursor } from '../keys/cursor'
import { append, appendTimes, copyStride, invert, NO_STRIDE, turnHalfway } from '../math/stride'
import type { Runtime } from '../runtime/runtime'
import type { Term } from './lineup'
import { weighTerms } from './mix-terms'
import { Own } from './own-words'
import { Mode } from './playback'
import type { Travel } from './root-motion'
import type { StrideTaker } from './stride-taker'
import type { Voice } from './voice'

/** Blended strides depend on how time is cut up, so it is cut alike at any frame rate. */
const STEPS_PER_SECOND = 120
const MOST_STEPS = 65_536
/** A cursor holds both ends of each. */
const AT_ONCE = CHUNK - 1

export class Strides {
  /** The seconds of `dt` that it is for, or 0 after a jump. */
  seconds = Number.NaN
  /** By player: the present time of its voice, and its weight in each step. */
  private readonly players: { time: number; readonly weights: Float64Array }[] = []
  private shares = new Float64Array(0)
  private readonly cursor = new Cursor()
  private readonly passes = new Float64Array(CHUNK)
  private readonly lengths = new Float64Array(CHUNK)
  private readonly places = new Float64Array(CHUNK * 4)
  private readonly blended = new Float64Array(CHUNK * 4)
  private readonly total = new Float64Array(4)
  private readonly step = new Float64Array(4)

  constructor(private readonly runtime: Runtime) {}

  /** Gives `taker` the way of some voices, by player, from the times that they had travelled to up to their `time`. It may throw. */
  add(terms: readonly Term[], voices: readonly Voice[], taker: StrideTaker): void {
    const { players, blended, total } = this
    const { scale, isSteered } = taker
    const { words } = this.runtime.arena
    let longest = this.seconds
    while (players.length < voices.length)
      players.push({ time: Number.NaN, weights: new Float64Array(CHUNK) })
    if (this.shares.length <= terms.length * CHUNK) this.shares = new Float64Array((terms.length + 1) * CHUNK)
    for (let t = 0; t < terms.length; t++) {
      const { time, at } = voices[terms[t].player]
      players[terms[t].player].time = time
      longest = Math.max(longest, Math.abs(time - words[at + Own.Travelled]))
    }
    const steps = Math.min(Math.max(Math.ceil(longest * STEPS_PER_SECOND - 0.1), 1), MOST_STEPS)
    copyStride(total, 0, NO_STRIDE, 0)
    for (let first = 0; first < steps; first += AT_ONCE) {
      const count = Math.min(steps - first, AT_ONCE)
      for (let i = 0; i < count; i++) {
        this.weigh(terms, voices, first + i, steps, i)
        copyStride(blended, i * 4, NO_STRIDE, 0)
      }
      weighTerms(terms, players, count, this.shares)
      for (let t = 0; t < terms.length; t++) {
        const voice = voices[terms[t].player]
        if (voice.travel && this.hasShare(t, count)) this.addVoice(voice, t, first, count, steps)
      }
      for (let i = 0; i < count * 4; i += 4) {
        if (isSteered) {
          taker.ago = (1 - (first + i / 4 + 0.5) / steps) * this.seconds
          taker.steer()
        }
        const length = Math.sqrt(blended[i + 2] * blended[i + 2] + blended[i + 3] * blended[i + 3])
        for (let k = 2; k < 4; k++) blended[i + k] /= length
        for (let k = 0; k < 2; k++) blended[i + k] *= scale[k]
        if (scale[0] * scale[1] < 0) blended[i + 3] *= -1
        turnHalfway(blended, i, 1)
        append(total, 0, blended, i)
        if (!isSteered) continue
        taker.take(total)
        copyStride(total, 0, NO_STRIDE, 0)
      }
    }
    taker.take(total)
    for (let t = 0; t < terms.length; t++) voices[terms[t].player].time = players[terms[t].player].time
  }

  /** Finds the weights in the middle of a step, with the clocks set back to that. */
  private weigh(
    terms: readonly Term[],
    voices: readonly Voice[],
    step: number,
    steps: number,
    i: number,
  ): void {
    const { clocks, arena } = this.runtime
    const { present } = clocks
    const { time, ago } = present
    const left = 1 - (step + 0.5) / steps
    present.ago += left * this.seconds
    present.time -= left * this.seconds * (present.lead?.pace ?? 0)
    clocks.follow()
    for (let t = 0; t < terms.length; t++) {
      const voice = voices[terms[t].player]
      const player = this.players[terms[t].player]
      voice.time = player.time - left * (player.time - arena.words[voice.at + Own.Travelled])
      voice.tryWeigh()
      player.weights[i] = voice.weight
    }
    present.time = time
    present.ago = ago
    clocks.follow()
  }

  private hasShare(term: number, count: number): boolean {
    for (let i = 0; i < count; i++) if (this.shares[term * CHUNK + i] > 0) return true
    return false
  }

  private addVoice(voice: Voice, term: number, first: number, count: number, steps: number): void {
    const { cursor, passes, lengths, places, blended, step } = this
    const { playback } = voice.node
    const { track } = voice.travel as Travel
    const from = this.runtime.arena.words[voice.at + Own.Travelled]
    const span = this.players[voice.player].time - from
    cursor.count = count + 1
    for (let i = 0; i <= count; i++) {
      voice.time = from + (span * (first + i)) / steps
      voice.findPhase()
      cursor.times[i] = voice.passTime
      lengths[i] = playback.pass
      passes[i] = playback.mode === Mode.Loop ? Math.floor((voice.passTime + MOMENT) / playback.pass) : 0
    }
    playback.toKeyTimes(cursor, lengths)
    track.sampleStrides(cursor, places)
    for (let i = 0; i < count; i++) {
      copyStride(step, 0, places, i * 4)
      invert(step, 0)
      if (passes[i + 1] !== passes[i]) appendTimes(step, 0, track.pass, passes[i + 1] - passes[i])
      append(step, 0, places, i * 4 + 4)
      turnHalfway(step, 0, -1)
      for (let k = 0; k < 4; k++)
        blended[i * 4 + k] += this.shares[term * CHUNK + i] * (step[k] - NO_STRIDE[k])
    }
  }
}
