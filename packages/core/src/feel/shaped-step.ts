// Steps whose fields follow a motion, and not a line from one number to another.

import { applyTurn, findTurn } from '../actions/turns'
import type { Easing } from '../eases/ease'
import { type Channel, Kind } from '../fields/channel'
import { Step } from '../nodes/step'
import { Track } from '../nodes/track'
import { MOST_NUMBERS } from '../rows/draft'
import { Line, lineThrough } from '../rows/line'
import { evaluateEnd } from '../rows/mix'
import { type Motion, type MotionRows, WIDEST } from '../rows/motion'
import { MOST_PARTS } from '../rows/scatter'
import type { Recipe } from '../runtime/action-node'
import type { Play } from '../runtime/play-context'
import type { Playhead } from '../runtime/playhead'
import { Placing } from '../runtime/playhead'
import { AT_START, Phase } from '../runtime/probe'
import { Headings } from './headings'

/** The words of a tween's block from a step's address on, and the step. */
export interface Reading {
  readonly head: Playhead
  readonly at: number
  readonly tracks: readonly Track[]
  /** The address of the shaper's own words. */
  readonly own: number
}

/** A row that is being made: of the tracks from `first` on. */
export interface RowDraft {
  readonly first: number
  readonly width: number
  /** By part: what accumulating repeats add. */
  readonly shifts: Float64Array
  /** What they have done to the shaper's `rotation`. */
  readonly turn: Float64Array | undefined
  /** To be filled. */
  readonly numbers: Float64Array
}

/** What makes one kind of shaped step. */
export interface Shaper {
  /** `tracks` among its options are those that the game gave, if the step has others. */
  readonly recipe: Recipe
  /** How many words it needs. */
  readonly size?: number
  /** The most fields in a row. Fields that move together need all of them in one. */
  readonly widest?: number
  /** If its fields are a quaternion: the tracks of x, y, z and w. */
  readonly rotation?: readonly Track[]
  /** Whether its values are 0 at both ends, which then need no working out. */
  readonly restsAtZero?: boolean
  /** In place of its tracks' own. */
  readonly ease?: Easing
  /** The motion of a row of so many fields. */
  motion(width: number): Motion
  prepare?(play: Play, own: number): void
  /** Runs once, when the tracks have read their values and other tweens still have the fields. */
  read?(reading: Reading): void
  /** For a step that goes by a speed: how far it goes. */
  distance?(reading: Reading): number
  /** Fills a row's numbers, and gives its shape. */
  fill(reading: Reading, row: RowDraft): unknown
  /** For a track whose goal word is not its goal, or not yet: that goal, or NaN. */
  foresee?(words: Float64Array, at: number, place: number): number
  /** False for a track that an accumulating repeat cannot add to, such as a colour or part of a quaternion. */
  accumulates?(place: number): boolean
}

export function startOf({ head, at, tracks }: Reading, place: number): number {
  return head.words[at + tracks[place].start]
}

export function goalOf({ head, at, tracks }: Reading, place: number): number {
  return head.words[at + tracks[place].goal]
}

export function channelAt({ head, tracks }: Reading, place: number): Channel {
  return tracks[place].field.channel(head.runtime, head)
}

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
class Group {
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

function takeRow(): Loose {
  const row = spare.pop() ?? new Loose()
  for (let part = 0; part < MOST_PARTS; part++) row.shifts[part] = 0
  return row
}

function giveBack(row: Loose): void {
  row.shapes[0] = undefined
  row.tracks = NO_TRACKS
  row.head = undefined as unknown as Playhead
  spare.push(row)
}

class ShapedTrack extends Track {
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
function shape(tracks: readonly Track[], shaper: Shaper): ShapedTrack[] {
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

export class ShapedStep extends Step {
  declare readonly tracks: readonly ShapedTrack[]

  constructor(
    readonly given: readonly Track[],
    duration: unknown,
    readonly shaper: Shaper,
  ) {
    super(shape(given, shaper), duration)
    this.size += shaper.size ?? 0
    this.runsGameCode = true
    this.recipe = shaper.recipe
  }

  override prepare(play: Play, at: number): void {
    super.prepare(play, at)
    if (this.headings && play.hasWorld) play.runtime.features.use(Headings)
    this.shaper.prepare?.(play, at + this.tracks[this.tracks.length - 1].end)
  }

  /** A heading has no start of its own, and on a route of no length stays as it was found. */
  protected override withStarts(): readonly Track[] {
    return this.tracks.filter(({ field }) => !this.headings?.some(([heading]) => heading === field))
  }

  /** One field's way may depend on the others, so it reads them all, even those that its tween has lost. */
  protected override read(head: Playhead, at: number): void {
    const { tracks, given } = this
    for (let i = 0; i < tracks.length; i++)
      tracks[i].read(head, at, tracks[i].field.channel(head.runtime, head))
    if (!this.shaper.read) return
    const reading = takeRow()
    this.shaper.read(reading.load(head, at, given))
    giveBack(reading)
  }

  /** A heading goes with its coordinates, which it may only just have yielded to a higher priority. */
  override take(head: Playhead, at: number): void {
    super.take(head, at)
    for (let i = 0; this.headings && !head.hasAllOnTarget && i < this.tracks.length; i++)
      head.channels[i] &&= head.channelOf(this.tracks[i].field)
  }

  override launch(head: Playhead, at: number): void {
    const { tracks } = this
    // Whatever can throw is done before a row is begun.
    if (head.direction > 0 && head.placing === Placing.None) this.writeStarts(head, at)
    for (let first = 0; first < tracks.length; first += tracks[first].group.motion.width)
      this.launchGroup(head, at, tracks[first].group)
  }

  protected override writeStarts(head: Playhead, at: number): void {
    const { tracks } = this
    for (let i = 0; i < tracks.length; i++) {
      const channel = head.channels[i]
      if (!channel || (tracks[i].from === undefined && !head.shifter)) continue
      head.findShift(tracks[i].field)
      head.probe.time = AT_START
      tracks[i].findValue(head, at)
      head.write(channel)
    }
  }

  protected override distance(head: Playhead, at: number): number {
    if (!this.shaper.distance || !this.tracks[0].isRead(head.words, at)) return super.distance(head, at)
    const reading = takeRow()
    const distance = this.shaper.distance(reading.load(head, at, this.given))
    giveBack(reading)
    return distance
  }

  private launchGroup(head: Playhead, at: number, group: Group): void {
    const { first, motion, easing } = group
    const row = takeRow()
    for (let part = 0; head.shifter && part < motion.width; part++) {
      head.findShift(this.tracks[first + part].field)
      this.tracks[first + part].shift(head, row)
    }
    group.draft(head, group.fill(head, at, row))
    giveBack(row)
    const draft = head.openDraft(at)
    let isFloat32 = true
    for (let part = 0; part < motion.width; part++) {
      const channel = head.channels[first + part]
      if (channel) draft.addPart(channel, part)
      isFloat32 &&= channel?.kind === Kind.Float32
    }
    draft.flush(motion instanceof Line ? lineThrough(draft.values, motion.width, isFloat32) : motion, easing)
  }
}
