// The first stage of playing some rows of an ensemble: each player's times, weights and keys.
import { CHUNK, Cursor } from '../keys/cursor'
import { ease, type KeyChannel } from '../keys/keyframes'
import type { Playhead } from '../runtime/playhead'
import { type Ensemble, Timing } from './ensemble'
import type { Term } from './lineup'
import { Mode } from './playback'
import type { Voice } from './voice'

/** The playheads of one player. */
export class Playheads extends Cursor {
  readonly weights = new Float64Array(CHUNK)
  /** Whether those are all 1. */
  isFull = false
  /** The pass that its times are of. */
  pass = 0
  /** What its keys were found for: key times, or a channel with eases. */
  found: object | undefined = undefined
}

export enum Purpose {
  /** A chunk of rows, at the end of a tick. */
  Tick = 0,
  /** One row, at the present instant or at a playhead. */
  Show = 1,
  /** The same, but it must leave no trace. */
  Look = 2,
}

export class Sampler {
  ensemble!: Ensemble
  row = 0
  count = 0
  purpose = Purpose.Tick
  head: Playhead | undefined = undefined
  /** By player. Each is brought up to date when a term first needs it. */
  readonly playheads: Playheads[] = []
  /** Counts the changes of any weight there. */
  version = 0
  private pass = 0
  private readonly passes = new Float64Array(CHUNK)

  open(ensemble: Ensemble, row: number, count: number, purpose: Purpose, head?: Playhead): void {
    const { playheads } = this
    while (playheads.length < ensemble.lineup.players.length) playheads.push(new Playheads())
    this.ensemble = ensemble
    this.row = row
    this.count = count
    this.purpose = purpose
    this.head = head
    this.pass = ++this.version
  }

  /** Lets go of what it last worked on, so that the game can drop it. */
  close(): void {
    ;(this as Partial<Sampler>).ensemble = undefined
    for (let i = 0; i < this.playheads.length; i++) this.playheads[i].found = undefined
  }

  voiceOf({ player }: Term, i: number): Voice {
    return this.ensemble.voiceAt(this.row + i, player)
  }

  /** Finds a term's keys. A fault in a weight or an ease takes the voice's weight, and ends its tween. */
  seek(term: Term): Playheads {
    const { player, channel } = term
    const playheads = this.playheads[player]
    if (playheads.pass !== this.pass) this.locate(player, playheads)
    const found = channel.easings ? channel : channel.keyTimes
    if (playheads.found === found) return playheads
    playheads.found = found
    channel.keyTimes.find(playheads)
    if (channel.easings) this.easeAll(term, channel, playheads)
    return playheads
  }

  /** Puts a single row's term at the end that it is heading for, if it has one. */
  seekEnd(term: Term): void {
    const playheads = this.seek(term)
    const { direction, node } = this.voiceOf(term, 0)
    if (node.playback.mode >= Mode.Loop) return
    playheads.times[0] = direction > 0 ? node.playback.keyframes.duration : 0
    playheads.found = undefined
  }

  private easeAll(term: Term, channel: KeyChannel, playheads: Playheads): void {
    for (let i = 0; i < playheads.count; i++) {
      try {
        if (playheads.weights[i] > 0) ease(channel, playheads, i)
      } catch (error) {
        this.voiceOf(term, i).fail(error)
        playheads.weights[i] = 0
        playheads.isFull = false
        this.version++
      }
    }
  }

  private locate(player: number, playheads: Playheads): void {
    const { playback } = this.ensemble.lineup.players[player]
    playheads.pass = this.pass
    playheads.count = this.count
    playheads.found = undefined
    if (this.purpose === Purpose.Tick) {
      this.readRows(player, playheads)
      playback.toKeyTimes(playheads, this.passes)
      return
    }
    const voice = this.ensemble.voiceAt(this.row, player)
    voice.locate(this.head)
    this.ask(voice, playheads, 0)
    playheads.isFull = voice.weight === 1
    this.passes[0] = voice.node.playback.pass
    playback.toKeyTimes(playheads, this.passes)
    if (voice.isFinishedAt(this.head)) playheads.times[0] = playback.keyframes.duration
  }

  private readRows(player: number, playheads: Playheads): void {
    const { ensemble, row, count, passes } = this
    const { timings, width } = ensemble
    const { times, weights } = playheads
    const { now } = ensemble.lineup.players[player].clock
    let isFull = true
    for (let i = 0, at = row * width + player * Timing.Width; i < count; i++, at += width) {
      times[i] = (now - timings[at + Timing.Start]) * timings[at + Timing.Rate]
      passes[i] = timings[at + Timing.Pass]
      weights[i] = timings[at + Timing.Weight]
      if (Number.isNaN(weights[i])) {
        const voice = ensemble.voiceAt(row + i, player)
        voice.time = times[i]
        this.ask(voice, playheads, i)
        if (voice.weight === voice.formerWeight && voice.isSteady) timings[at + Timing.Weight] = voice.weight
      }
      if (weights[i] !== 1) isFull = false
    }
    playheads.isFull = isFull
  }

  private ask(voice: Voice, { times, weights }: Playheads, i: number): void {
    voice.tryWeigh()
    times[i] = voice.passTime
    weights[i] = voice.weight
    if (this.purpose === Purpose.Look) return
    voice.isDirty = this.purpose === Purpose.Show && voice.hasChanged
    voice.formerWeight = voice.shownWeight
    voice.shownWeight = voice.weight
  }
}
