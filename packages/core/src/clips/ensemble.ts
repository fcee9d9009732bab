// The fast way to play clips: entities that blend the same ones in the same way are done together, in dense rows.

import { Table } from '../base/table'
import type { Channel } from '../fields/channel'
import { blendsOf, isDirect, type Lineup } from './lineup'
import { factors, mixTerms, type Term, weighTerms } from './mix-terms'
import { CHUNK, Player } from './player'
import { scatterChunk, Targets } from './scatter'
import { isTangled, mayTangle, type Sides, untangle } from './sides'
import type { Voice, VoiceBatch } from './voice'

const mixed = { values: /* @__PURE__ */ new Float64Array(CHUNK * 4), at: 0, stride: 0 }
const rest = { values: /* @__PURE__ */ new Float64Array(0), at: 0, stride: 0 }

/** Its own rows are the rest values of all its outputs. */
export class Ensemble extends Table implements VoiceBatch {
  rests = new Float64Array(0)
  readonly players: readonly Player[]
  readonly targets: Targets[] = []
  /** By output. */
  private readonly terms: readonly (readonly Term[])[]
  /** By output: whether it has the players of the one before, and so its shares. */
  private readonly isLikeLast: readonly boolean[]
  private readonly channels: readonly Channel[]
  /** By output, and for a rotation then by row: those of its blend. */
  private readonly sides: readonly (Sides[] | undefined)[]
  /** Whether any of those was tangled in the last tick, and whether any has been since. */
  private wasTangled = false
  private isTangled = false

  constructor(readonly lineup: Lineup) {
    const { playbacks, clocks, outputs } = lineup
    super(outputs.reduce((sum, { channels }) => sum + channels.length, 0))
    this.players = playbacks.map((playback, i) => new Player(playback, clocks[i]))
    this.terms = outputs.map(({ parts }) =>
      parts.map(([player, part, factor]) => this.players[player].termOf(part, factor)),
    )
    const playerLists = outputs.map(({ parts }) => parts.map(([player, , factor]) => [player, factor]).join())
    this.isLikeLast = playerLists.map((list, i) => list === playerLists[i - 1])
    this.channels = [...new Set(outputs.flatMap(({ channels }) => channels))]
    this.sides = outputs.map(({ channels }) => (channels.length === 4 ? [] : undefined))
    for (const { target } of outputs) this.targets[target] ??= new Targets()
  }

  get count(): number {
    return this.players[0].voices.length
  }

  /** False once a clock has been set back. */
  get isCurrent(): boolean {
    for (let i = 0; i < this.players.length; i++)
      if (this.players[i].clock.epoch !== this.players[i].epoch) return false
    return true
  }

  add(voices: readonly Voice[]): void {
    const row = this.count
    let at = row * this.width
    // All the room first, so that a failure to grow leaves no half of a row.
    for (const table of [this, ...this.players, ...this.targets]) table.include(row)
    for (const [i, { rest, channels, access, sides }] of blendsOf(voices).entries()) {
      for (let k = 0; k < channels.length; k++) this.rests[at++] = rest.values[rest.at + k]
      this.targets[this.lineup.outputs[i].target].put(row, channels[0], access)
      if (sides) this.sides[i]?.push(sides)
      if (sides && isTangled(sides)) this.isTangled = true
    }
    for (const [i, voice] of voices.entries()) {
      voice.ensemble = this
      this.players[i].add(voice)
    }
  }

  remove(row: number): Voice[] {
    const { width } = this
    const last = this.count - 1
    const voices = this.players.map((player) => player.voices[row])
    this.rests.copyWithin(row * width, last * width, (last + 1) * width)
    for (const targets of this.targets) targets.move(last, row)
    for (const sides of this.sides) {
      if (sides) sides[row] = sides[last]
      sides?.pop()
    }
    for (const player of this.players) player.remove(row)
    for (const voice of voices) voice.ensemble = undefined
    return voices
  }

  loosen(row: number): void {
    for (let i = 0; i < this.players.length; i++) this.players[i].loosen(row)
  }

  /** False if the voices need the general way: a column has changed its kind or refuses, or a clock was set back. */
  run(): boolean {
    const { players, channels, count } = this
    let moves = false
    for (let i = 0; i < players.length; i++) moves ||= players[i].clock.pace > 0
    if (!moves) return true
    for (let i = 0; i < channels.length; i++) {
      channels[i].refresh()
      if (!isDirect(channels[i])) return false
    }
    if (!this.isCurrent) return false
    this.wasTangled = this.isTangled
    this.isTangled = false
    try {
      for (let row = 0; row < count; row += CHUNK) this.runChunk(row, Math.min(count - row, CHUNK))
      return true
    } catch {
      return false
    }
  }

  private runChunk(row: number, count: number): void {
    const { players, width } = this
    const { outputs } = this.lineup
    let isCalm = !this.wasTangled
    for (let i = 0; i < players.length; i++) {
      players[i].sample(row, count)
      isCalm &&= players[i].isSteady
    }
    for (let i = 0; i < this.targets.length; i++) this.targets[i].findPage(row, count)
    rest.values = this.rests
    rest.at = row * width
    rest.stride = width
    for (let i = 0; i < outputs.length; i++) {
      const { channels, target, parts } = outputs[i]
      const isAlone = parts.length === 1 && parts[0][2] === 1 && players[parts[0][0]].isFull
      mixed.stride = channels.length
      if (!isAlone && !this.isLikeLast[i]) weighTerms(this.terms[i], count)
      if (!isAlone) mixTerms(this.terms[i], rest, channels.length, count, mixed.values)
      if (channels.length === 4 && !(isAlone && isCalm)) this.untangleChunk(i, row, count, isCalm, isAlone)
      for (let k = 0; k < channels.length; k++) {
        scatterChunk(isAlone ? this.terms[i][0] : mixed, k, channels[k], this.targets[target], row, count)
      }
      rest.at += channels.length
    }
  }

  /** @param isCalm Whether no weight has changed and nothing was tangled. Then most rows have nothing to remember. */
  private untangleChunk(output: number, row: number, count: number, isCalm: boolean, isAlone: boolean): void {
    const terms = this.terms[output]
    const sides = this.sides[output] as Sides[]
    if (isAlone) weighTerms(terms, count)
    for (let i = 0; i < count; i++) {
      if (isCalm && !mayTangle(terms, rest, factors, i, count)) continue
      untangle(terms, rest, factors, i, count, sides[row + i], mixed.values)
      if (isTangled(sides[row + i])) this.isTangled = true
    }
  }
}
