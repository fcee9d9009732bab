import { Table } from '../base/table'
import { Access } from '../fields/access'
import type { Lineup } from './lineup'
import type { Voice } from './voice'

/** A voice's numbers in a row. */
export enum Timing {
  /** (now − start) × rate is the time since its start. */
  Start = 0,
  Rate = 1,
  Pass = 2,
  /** NaN while it is changing, and the voice is asked for it in each tick. */
  Weight = 3,
  Width = 4,
}

/** For each of a row's targets: the entity's index, or the offset of its run. */
class Places extends Table {
  values = new Int32Array(0)
}

const access = /* @__PURE__ */ new Access()

/** What an ensemble keeps up to date in the blend that is one of its rows. */
export interface Member {
  readonly voices: readonly Voice[]
  row: number
}

/** The blends that have one lineup, as dense rows. All that lasts is in their voices, so one can move to another at any time. */
export class Ensemble extends Table {
  /** By row and then by player. */
  timings = new Float64Array(0)
  readonly voices: Voice[] = []
  readonly members: Member[] = []
  readonly places: Places
  /** By target, for one that is a run, and then by row. */
  readonly pages: (Float32Array[] | undefined)[]
  /** By player: its clock's, as of its timings. */
  private readonly epochs: number[]
  /** By player: whether any of its weights may be changing. */
  readonly isLoose: boolean[]
  /** Whether any of its voices may have sides. */
  isTangled = false

  constructor(readonly lineup: Lineup) {
    const { players, targets } = lineup
    super(players.length * Timing.Width)
    this.places = new Places(targets.length)
    this.pages = targets.map(({ channel }) => (channel.runOf ? [] : undefined))
    this.epochs = players.map(({ clock }) => clock.epoch)
    this.isLoose = players.map(() => false)
  }

  get count(): number {
    return this.members.length
  }

  voiceAt(row: number, player: number): Voice {
    return this.voices[row * this.epochs.length + player]
  }

  /** If it throws, it has added nothing. */
  add(member: Member): void {
    const { places, count: row } = this
    const { voices } = member
    const { targets } = this.lineup
    // Most lineups of a game with few characters never have a second row.
    if (row >= this.capacity) this.reserve(row + (row >> 1) + 1)
    places.reserve(this.capacity)
    for (const [i, { player, part, channel }] of targets.entries()) {
      access.point(voices[player].runtime, voices[player].eidOf(part))
      const run = channel.runOf?.(access)
      places.values[row * places.width + i] = run ? run.offset : access.index
      if (run) (this.pages[i] as Float32Array[])[row] = run.page
    }
    member.row = this.members.push(member) - 1
    for (const [player, voice] of voices.entries()) {
      this.voices.push(voice)
      voice.player = player
      this.isTangled ||= voice.sides !== undefined
    }
    this.retime(row)
  }

  /** Moves the last row into another. */
  remove(row: number): void {
    const { members, voices, places, width } = this
    const last = this.count - 1
    const players = this.epochs.length
    members[row] = members[last]
    members[row].row = row
    members.pop()
    for (let player = 0; player < players; player++)
      voices[row * players + player] = voices[last * players + player]
    voices.length -= players
    this.timings.copyWithin(row * width, last * width, (last + 1) * width)
    places.values.copyWithin(row * places.width, last * places.width, (last + 1) * places.width)
    for (const pages of this.pages) {
      if (!pages) continue
      pages[row] = pages[last]
      pages.length = last
    }
  }

  /** Reads a row's times afresh, and has its weights asked for. */
  retime(row: number): void {
    const { timings } = this
    for (let player = 0, at = row * this.width; player < this.epochs.length; player++, at += Timing.Width) {
      const { runtime, tween, origin, direction, node } = this.voiceAt(row, player)
      const speed = runtime.tweens.speedOf(tween)
      timings[at + Timing.Start] = runtime.tweens.start(tween) + origin / speed
      timings[at + Timing.Rate] = direction * speed
      timings[at + Timing.Pass] = node.playback.pass
      timings[at + Timing.Weight] = Number.NaN
      this.isLoose[player] = true
    }
  }

  /** Before a tick. Catches up with clocks that have been set back, and with rotations that have come clear. */
  refresh(): void {
    const { players } = this.lineup
    for (let player = 0; player < players.length; player++) {
      if (this.epochs[player] === players[player].clock.epoch) continue
      this.epochs[player] = players[player].clock.epoch
      for (let row = 0; row < this.count; row++) this.retime(row)
    }
    this.isTangled &&= this.voices.some(hasSides)
  }

  /** Gives back the memory of a burst. */
  trim(): void {
    if (this.count * 4 + 64 >= this.capacity) return
    this.shrink(this.count * 2)
    this.places.shrink(this.count * 2)
  }
}

function hasSides({ sides }: Voice): boolean {
  return sides !== undefined
}
