// The tracks of a shaped step, which take their values from the row that they share.

import { applyTurn, findTurn } from '../actions/turns'
import type { Easing } from '../eases/ease'
import type { Channel } from '../fields/channel'
import { Track } from '../nodes/track'
import { MOST_NUMBERS } from '../rows/draft'
import { evaluateEnd } from '../rows/mix'
import { type Motion, type MotionRows, WIDEST } from '../rows/motion'
import { MOST_PARTS } from '../rows/outlet'
import type { Playhead } from '../runtime/playhead'
import { Phase } from '../runtime/probe'
import type { Reading, RowDraft, Shaper } from './shaper'

/** Having no curve, it makes a step ask `findValue` for the last value. */
const SHAPED: Easing = { jumps: false, apply() {} }

const NO_TRACKS: readonly Track[] = []

/** One row outside any page, for the values at a step's ends. Goals run the game's code, which may use it too. */
class Loose implements Reading, RowDraft, MotionRows<unknown> {
  head!: Playhead
  at = 0
  own = 0
  tracks = NO_TRACKS
  first = 0
  width = 0
  turn: Float64Array | undefined = undefined
  readonly shifts = new Float64Array(MOST_PARTS)
  readonly numbers = new Float64Array(MOST_NUMBERS)
  readonly values: Float64Array = this.numbers
  readonly shapes: unknown[] = [undefined]

  load(head: Playhead, at: number, tracks: readonly Track[]): Loose {
    this.head = head
    this.at = at
    this.tracks = tracks
    this.own = at + tracks[tracks.length - 1].end
    return this
  }
}

const spare: Loose[] = []

/** The tracks of a step that share a row. */
export class Group {
  constructor(
    readonly shaper: Shaper,
    /** All of the step's. */
    readonly tracks: readonly Track[],
    readonly first: number,
    readonly motion: Motion,
    readonly easing: Easing,
  ) {}

  /** Fills a row for the present pass. The caller hands it back to `spare`. */
  fill(head: Playhead, at: number, row: Loose): Loose {
    const { shaper, tracks } = this
    row.first = this.first
    row.width = this.motion.width
    row.turn = this.turnOf(head, at)
    row.shapes[0] = shaper.fill(row.load(head, at, tracks), row)
    return row
  }

  turnOf(head: Playhead, at: number): Float64Array | undefined {
    const { rotation } = this.shaper
    if (!rotation || !head.runtime.tweens.actionOf(head.slot).hasAccumulation) return undefined
    return findTurn(
      head,
      at,
      rotation.map(({ field }) => field),
    )
  }

  /** Gives the open draft a filled row's numbers. */
  draft({ runtime: { draft } }: Playhead, row: Loose): void {
    for (let i = 0; i < this.motion.size; i++) draft.values[i] = row.numbers[i]
    draft.shape = row.shapes[0]
  }
}

export function takeRow(): Loose {
  const row = spare.pop() ?? new Loose()
  for (let part = 0; part < MOST_PARTS; part++) row.shifts[part] = 0
  return row
}

export function giveBack(row: Loose): void {
  row.shapes[0] = undefined
  row.tracks = NO_TRACKS
  row.head = undefined as unknown as Playhead
  spare.push(row)
}

export class ShapedTrack extends Track {
  readonly part: number
  private readonly accumulates: boolean

  constructor(
    { found, field, from, to, relative }: Track,
    readonly group: Group,
    private readonly place: number,
  ) {
    super(found, field, SHAPED, from, to, relative)
    this.part = place - group.first
    this.accumulates = group.shaper.accumulates?.(place) ?? true
  }

  override jumps(): boolean {
    return this.group.motion.jumps || this.group.easing.jumps
  }

  override foresee(words: Float64Array, at: number): number | undefined {
    return this.group.shaper.foresee?.(words, at, this.place)
  }

  /** Notes `head.shift` in a row. */
  shift(head: Playhead, row: Loose): Loose {
    row.shifts[this.part] = this.accumulates ? head.shift : 0
    return row
  }

  override resume(head: Playhead, at: number, channel: Channel): void {
    const { group, part } = this
    const { draft, mix } = head.runtime
    const row = this.shift(head, takeRow())
    const progress = mix.share[0]
    group.draft(head, group.fill(head, at, row))
    draft.addPart(channel, part)
    draft.flush(group.motion, group.easing)
    mix.share[0] = progress
    mix.evaluate(group.motion, group.easing, row, 0, part)
    head.value = mix.value
    giveBack(row)
  }

  override findValue(head: Playhead, at: number): void {
    const { group } = this
    const { mix } = head.runtime
    const { phase } = head.probe
    if (phase === Phase.BeforeStart) {
      this.findFound(head, at)
      return
    }
    head.value = 0
    if (group.shaper.restsAtZero) return
    const row = group.fill(head, at, this.shift(head, takeRow()))
    mix.share[0] = 0
    if (phase === Phase.AtStart) mix.evaluate(group.motion, group.easing, row, 0, this.part)
    else evaluateEnd(mix, group.motion, group.easing, row, this.part)
    head.value = mix.value
    giveBack(row)
  }

  /** What it found in the field, as the present pass has that. */
  private findFound(head: Playhead, at: number): void {
    const { rotation } = this.group.shaper
    const turn = this.group.turnOf(head, at)
    head.value = head.words[at + this.found] + (this.accumulates ? head.shift : 0)
    if (!turn || !rotation) return
    const pose = Float64Array.from(rotation, ({ found }) => head.words[at + found])
    applyTurn(turn, pose, 0)
    head.value = pose[rotation.findIndex(({ found }) => found === this.found)]
  }
}

/** Neighbours with the same ease share a row. */
export function shape(tracks: readonly Track[], shaper: Shaper): ShapedTrack[] {
  const { widest = WIDEST } = shaper
  const shaped: ShapedTrack[] = []
  for (let first = 0, end = 0; first < tracks.length; first = end) {
    const { easing } = tracks[first]
    while (end < tracks.length && end - first < widest && tracks[end].easing === easing) end++
    const group = new Group(shaper, tracks, first, shaper.motion(end - first), shaper.ease ?? easing)
    for (let place = first; place < end; place++) shaped.push(new ShapedTrack(tracks[place], group, place))
  }
  return shaped
}
