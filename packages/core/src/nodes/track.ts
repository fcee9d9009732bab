import { invalid } from '../base/errors'
import type { Easing } from '../eases/ease'
import { Stops } from '../eases/stops'
import { readField } from '../engine/read-field'
import type { Channel } from '../fields/channel'
import type { Field } from '../fields/field'
import type { Checked } from '../fields/source'
import type { ActionNode } from '../runtime/action-node'
import type { Play } from '../runtime/play-context'
import type { Playhead } from '../runtime/playhead'
import { Phase } from '../runtime/probe'
import { planReturn } from './plan-return'
import { prepareSource, readSource } from './read-source'

/** A node without children that has fields, such as a step or a clip. It has a track for each. */
export interface Leaf extends ActionNode {
  readonly tracks: readonly Track[]
}

/** How a step moves one field. The three offsets are from the step's address. */
export class Track {
  readonly goal: number
  /** The same word as `found`, unless the start is given. */
  readonly start: number
  /** Whether it has any but plain numbers. */
  readonly hasSources: boolean

  constructor(
    /** The value that the step found in the field. NaN until it has read its values. */
    readonly found: number,
    readonly field: Field,
    readonly easing: Easing,
    readonly from: Checked | undefined,
    /** Left out, the goal is the value that was found. */
    readonly to: Checked | undefined,
    readonly relative: boolean,
  ) {
    this.goal = found + 1
    this.start = from === undefined ? found : found + 2
    this.hasSources = typeof (from ?? 0) !== 'number' || typeof (to ?? 0) !== 'number'
  }

  /** For a track that has no rows: makes its field as the tween has it at the probe's time. */
  settle?(head: Playhead, channel: Channel, moves: boolean): void

  /** The offset of what follows it. */
  get end(): number {
    return Math.max(this.goal, this.start) + 1
  }

  prepare(play: Play, at: number): void {
    play.runtime.arena.words[at + this.found] = Number.NaN
    if (this.from !== undefined) prepareSource(this.field.input, this.from, play, at + this.start)
    if (this.to !== undefined) prepareSource(this.field.input, this.to, play, at + this.goal)
  }

  isRead(words: Float64Array, at: number): boolean {
    return !Number.isNaN(words[at + this.found])
  }

  readSources(head: Playhead, at: number): void {
    if (this.from !== undefined) readSource(this.field.input, this.from, head, at + this.start)
    if (this.to !== undefined) readSource(this.field.input, this.to, head, at + this.goal)
  }

  /** Reads the sources and the field, and works out the start and the goal. */
  read(head: Playhead, at: number, channel: Channel): void {
    if (this.hasSources) this.readSources(head, at)
    readField(head, channel)
    if (!Number.isFinite(head.value)) this.findStartInstead(head, at)
    head.words[at + this.found] = head.value
    // A step that is not its tween's whole action may be played backwards by what is around it.
    if (this.to === undefined || head.isKept || head.runtime.tweens.block(head.slot) !== at)
      planReturn(head, this, at, channel)
    // A goal that comes straight from a source has been checked.
    if (this.relative || this.to === undefined) this.findGoal(head, at)
  }

  private findGoal(head: Playhead, at: number): void {
    const { words } = head
    if (this.relative) words[at + this.goal] += words[at + this.start]
    if (!Number.isFinite(words[at + this.goal])) throw this.notFinite('the goal', head, words[at + this.goal])
  }

  /** With both ends given, whatever was in the field does no harm. */
  private findStartInstead(head: Playhead, at: number): void {
    if (this.from === undefined || this.to === undefined)
      throw this.notFinite('the start value', head, head.value)
    head.value = head.words[at + this.start]
  }

  /** Makes its start and its goal, with `head.shift` added, the ends of `runtime.mix`. */
  load(head: Playhead, at: number): void {
    const ends = head.runtime.mix.values
    const { words, shift } = head
    ends[0] = words[at + this.start] + shift
    ends[1] = words[at + this.goal] + shift
    if (shift !== 0 && !Number.isFinite(ends[0] / 2 + ends[1] / 2))
      throw this.notFinite('the goal', head, ends[1])
  }

  /** Whether its values jump, where its ease does not tell. They are then sampled a moment ahead. */
  jumps?(): boolean

  /** Unless it is a line. Adds its row, with `head.shift`, to the open draft. Sets `head.value` to the value at the progress `mix.share`. */
  resume?(head: Playhead, at: number, channel: Channel): void

  /** Where it ends, if that is not its goal. */
  foresee?(words: Float64Array, at: number): number | undefined

  /** Sets `head.value` to the value, plus `head.shift`, at `probe.time`, which is before or after the step. */
  findValue(head: Playhead, at: number): void {
    const { mix } = head.runtime
    const { phase } = head.probe
    const { easing } = this
    this.load(head, at)
    if (phase === Phase.BeforeStart) head.value = head.words[at + this.found] + head.shift
    else if (phase === Phase.AtStart) head.value = mix.values[0]
    else if (easing instanceof Stops) head.value = easing.last + head.shift
    else {
      mix.share[0] = 1
      mix.alongLine(easing)
      head.value = mix.value
    }
  }

  private notFinite(what: string, head: Playhead, value: number): Error {
    return invalid(`${what} of ${this.field.name} for entity ${head.eid}`, 'a finite number', value)
  }
}
