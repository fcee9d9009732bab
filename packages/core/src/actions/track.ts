import type { Easing } from '../eases/ease'
import { Stops } from '../eases/stops'
import { invalid } from '../errors'
import { type Channel, Kind } from '../fields/channel'
import type { Field } from '../fields/field'
import { rowOf } from '../rows/rows'
import type { Play } from '../tweens/play-context'
import type { Playhead } from '../tweens/playhead'
import { planReturn } from '../tweens/returns'
import { POISED } from './probe'
import type { Checked } from './source'

/** How a step moves one field. The three offsets are from the step's address. */
export class Track {
  constructor(
    /** The value that the step found in the field. NaN until it has read its values. */
    readonly found: number,
    readonly field: Field,
    readonly easing: Easing,
    readonly from: Checked | undefined,
    /** Left out, the goal is the value that was found. */
    readonly to: Checked | undefined,
    readonly relative: boolean,
  ) {}

  /** For a track that has no rows: does `settleFields` for its field. */
  settle?(head: Playhead, channel: Channel, moves: boolean): void

  get goal(): number {
    return this.found + 1
  }

  /** The same word as `found`, unless the start is given. */
  get start(): number {
    return this.from === undefined ? this.found : this.found + 2
  }

  /** The offset of what follows it. */
  get end(): number {
    return Math.max(this.goal, this.start) + 1
  }

  prepare(play: Play, at: number): void {
    play.runtime.arena.words[at + this.found] = Number.NaN
    if (this.from !== undefined) this.field.input.prepare(this.from, play, at + this.start)
    if (this.to !== undefined) this.field.input.prepare(this.to, play, at + this.goal)
  }

  isRead(words: Float64Array, at: number): boolean {
    return !Number.isNaN(words[at + this.found])
  }

  readSources(head: Playhead, at: number): void {
    if (this.from !== undefined) this.field.input.read(this.from, head, at + this.start)
    if (this.to !== undefined) this.field.input.read(this.to, head, at + this.goal)
  }

  /** Reads the sources and the field, and works out the start and the goal. */
  read(head: Playhead, at: number, channel: Channel): void {
    this.readSources(head, at)
    readField(head, channel)
    let { words } = head
    // With both ends given, whatever was in the field does no harm.
    if (!Number.isFinite(head.value)) {
      if (this.from === undefined || this.to === undefined)
        throw this.notFinite('the start value', head, head.value)
      head.value = words[at + this.start]
    }
    words[at + this.found] = head.value
    planReturn(head, this, at, channel)
    words = head.words
    if (this.relative) words[at + this.goal] += words[at + this.start]
    if (!Number.isFinite(words[at + this.goal])) throw this.notFinite('the goal', head, words[at + this.goal])
  }

  /** The value that it ends on, if it finds `found` in the field. NaN if that cannot be told. */
  foresee(words: Float64Array, at: number, found: number): number {
    const goal = this.goalIn(words, at)
    if (this.easing instanceof Stops) return this.easing.last
    if (this.isRead(words, at)) return goal
    if (this.to === undefined) return found
    return this.relative ? goal + (this.from === undefined ? found : words[at + this.start]) : goal
  }

  protected goalIn(words: Float64Array, at: number): number {
    return words[at + this.goal]
  }

  /** Sets the ends of `runtime.mix`, with `head.shift` added. */
  load(head: Playhead, at: number): void {
    const { words, shift } = head
    const { mix } = head.runtime
    mix.from = words[at + this.start] + shift
    mix.to = words[at + this.goal] + shift
    if (shift !== 0 && !Number.isFinite(mix.from / 2 + mix.to / 2))
      throw this.notFinite('the goal', head, mix.to)
  }

  /** Whether its values jump, and so are sampled a moment ahead. */
  get jumps(): boolean {
    return this.easing.jumps
  }

  /** Adds its row, with `head.shift`, to the open draft. Sets `head.value` to the value at the progress `mix.share`. */
  resume(head: Playhead, at: number, channel: Channel): void {
    const { draft, mix } = head.runtime
    this.load(head, at)
    draft.from = mix.from
    draft.to = mix.to
    draft.add(channel, this.easing)
    draft.flush()
    mix.ease(this.easing)
    head.value = mix.value
  }

  /** Sets `head.value` to the value, plus `head.shift`, at `probe.time`, which is before or after the step. */
  findValue(head: Playhead, at: number): void {
    const { mix } = head.runtime
    const { time } = head.probe
    const { easing } = this
    this.load(head, at)
    if (time < 2 * POISED) head.value = head.words[at + this.found] + head.shift
    else if (time < 0) head.value = mix.from
    else if (easing instanceof Stops) head.value = easing.last + head.shift
    else {
      mix.share[0] = 1
      mix.ease(easing)
      head.value = mix.value
    }
  }

  private notFinite(what: string, head: Playhead, value: number): Error {
    return invalid(`${what} of ${this.field.name} for entity ${head.eid}`, 'a finite number', value)
  }
}

/** Sets `head.value` to where a step that starts now finds a field, whatever is moving it. */
export function readField(head: Playhead, channel: Channel): void {
  channel.read(head)
  if (channel.claims.sharing) channel.claims.sharing.read(head, channel)
  else readPresent(head, channel)
}

/** Brings `head.value`, as read from a field, up to the present instant. Sets `mix.goal` to where it is heading. */
export function readPresent(head: Playhead, channel: Channel): void {
  head.runtime.mix.goal = head.value
  const claim = channel.claims.get(head.index)
  if (claim !== 0) readMoving(head, channel, claim)
}

function readMoving(head: Playhead, channel: Channel, claim: number): void {
  const { rows, mix, stale } = head.runtime
  const isOwn = rows.slotOf(claim) === head.slot
  mix.time = isOwn ? head.start + head.time / head.speed : rows.pageOf(claim).batch.lane.clock.instant
  try {
    mix.sample(rows.pageOf(claim), rowOf(claim), channel.claims)
  } catch (error) {
    // The fault is the other tween's, and it is about to lose the field anyway.
    if (isOwn) throw error
    head.runtime.errors.push(error)
    return
  }
  // A field that is up to date is believed, since the game may have moved it. An integer has lost its fraction.
  const isRounded = channel.kind === Kind.Integer && Math.abs(head.value - mix.value) <= 0.5
  if (stale || isOwn || isRounded) head.value = mix.value
}
