// Steps whose fields follow curves of their own, and not an ease from one number to another.
// Their rows go from 0 to 1, by an easing that is made for the one tween and gives the value itself.
import { Word } from '../actions/action'
import { POISED } from '../actions/probe'
import { Step } from '../actions/step'
import { Track } from '../actions/track'
import { applyTurn, findTurn } from '../actions/turns'
import type { Easing } from '../eases/ease'
import type { Channel } from '../fields/channel'
import { mixerOf } from '../mixing/mixer'
import type { Play } from '../tweens/play-context'
import type { Playhead } from '../tweens/playhead'
import { FOREVER } from '../world/time'
import { type Shape, ShapeEasing } from './shape'

/** The words of a tween's block from a step's address on, and the step. */
export interface Reading {
  readonly head: Playhead
  readonly at: number
  readonly tracks: readonly Track[]
  /** The address of the shaper's own words. */
  readonly own: number
}

/** What makes one kind of shaped step. */
export interface Shaper {
  /** How many words it needs. */
  readonly size?: number
  prepare?(play: Play, own: number): void
  /** Runs once, when the tracks have read their values and other tweens still have the fields. */
  read?(reading: Reading, channels: readonly Channel[]): void
  /** @param turn What accumulating repeats have done to its `rotation`. */
  shape(reading: Reading, place: number, turn?: Float64Array): Shape
  /** If its fields are a quaternion: the tracks of x, y, z and w. */
  readonly rotation?: readonly Track[]
  /** For a track whose goal word is not its goal, or not yet: that goal, or NaN. */
  foresee?(words: Float64Array, at: number, place: number): number
}

export function startOf({ head, at, tracks }: Reading, place: number): number {
  return head.words[at + tracks[place].start]
}

export function goalOf({ head, at, tracks }: Reading, place: number): number {
  return head.words[at + tracks[place].goal]
}

/** Having no curve, it makes a step ask `findValue` for the last value. */
const SHAPED: Easing = { jumps: false, apply() {} }

class ShapedTrack extends Track {
  constructor(
    { found, field, from, to, relative }: Track,
    private readonly shapeAt: (head: Playhead, at: number, turn?: Float64Array) => Shape,
    private readonly shaper: Shaper,
    private readonly place: number,
  ) {
    super(found, field, SHAPED, from, to, relative)
  }

  protected override goalIn(words: Float64Array, at: number): number {
    return this.shaper.foresee?.(words, at, this.place) ?? super.goalIn(words, at)
  }

  override shape(head: Playhead, at: number): ShapeEasing {
    const { runtime, slot } = head
    const turn = this.turnOf(head, at)
    if (turn) return Object.assign(new ShapeEasing(this.shapeAt(head, at, turn)), { shift: 0 })
    const known = runtime.mixer?.shapes.get(slot)?.get(at + this.found)
    const shape = known?.shape ?? this.shapeAt(head, at)
    if (known && (known.shift === head.shift || !shape.accumulates)) return known
    const easing = new ShapeEasing(shape)
    easing.shift = shape.accumulates ? head.shift : 0
    if (!head.inRepeat) return easing
    const { shapes } = mixerOf(runtime)
    shapes.set(slot, (shapes.get(slot) ?? new Map<number, ShapeEasing>()).set(at + this.found, easing))
    return easing
  }

  private turnOf(head: Playhead, at: number): Float64Array | undefined {
    const { rotation } = this.shaper
    if (!rotation || !head.runtime.tweens.actionOf(head.slot).hasAccumulation) return undefined
    return findTurn(
      head,
      at,
      rotation.map(({ field }) => field),
    )
  }

  /** What it found in the field, as the present pass has that. */
  private findFound(head: Playhead, at: number, { shift }: ShapeEasing): void {
    const { rotation = [] } = this.shaper
    const turn = this.turnOf(head, at)
    head.value = head.words[at + this.found] + shift
    if (!turn) return
    const pose = Float64Array.from(rotation, ({ found }) => head.words[at + found])
    applyTurn(turn, pose, 0)
    head.value = pose[rotation.findIndex(({ found }) => found === this.found)]
  }

  override load({ runtime: { mix } }: Playhead): void {
    mix.from = 0
    mix.to = 1
  }

  override findValue(head: Playhead, at: number): void {
    const { time } = head.probe
    const { share } = head.runtime.mix
    const shape = this.shape(head, at)
    if (time < 2 * POISED) this.findFound(head, at, shape)
    else {
      share[0] = time < 0 ? 0 : 1
      if (time < 0) shape.apply(share, 0)
      else shape.land(share)
      head.value = share[0]
    }
  }
}

export class ShapedStep extends Step {
  /** Scratch for `launch`. */
  private readonly launching: (Easing | undefined)[] = []
  private readonly readingAt: (head: Playhead, at: number) => Reading

  constructor(
    tracks: readonly Track[],
    duration: unknown,
    private readonly shaper: Shaper,
  ) {
    const { end } = tracks[tracks.length - 1]
    const readingAt = (head: Playhead, at: number): Reading => ({ head, at, tracks, own: at + end })
    super(
      tracks.map(
        (track, place) =>
          new ShapedTrack(
            track,
            (head, at, turn) => shaper.shape(readingAt(head, at), place, turn),
            shaper,
            place,
          ),
      ),
      duration,
    )
    this.readingAt = readingAt
    this.size += shaper.size ?? 0
    this.runsGameCode = true
  }

  override prepare(play: Play, at: number): void {
    super.prepare(play, at)
    this.shaper.prepare?.(play, at + this.tracks[this.tracks.length - 1].end)
  }

  override take(head: Playhead, at: number): void {
    if (!this.tracks[0].isRead(head.words, at)) this.readAll(head, at)
    super.take(head, at)
  }

  /** One field's way may depend on the others, so it reads even those that its tween has lost. */
  private readAll(head: Playhead, at: number): void {
    const channels = this.tracks.map(({ field }) => field.channel(head.runtime, head))
    for (const [i, track] of this.tracks.entries()) track.read(head, at, channels[i])
    this.shaper.read?.(this.readingAt(head, at), channels)
  }

  override launch(head: Playhead, at: number): void {
    const { tracks } = this
    const { draft } = head.runtime
    // Whatever can throw is done before a row is begun.
    for (let i = 0; i < tracks.length; i++) {
      const channel = head.channels[i]
      if (!channel) continue
      head.findShift(tracks[i].field)
      const shape = tracks[i].shape?.(head, at)
      if (head.direction > 0 && (tracks[i].from !== undefined || head.shifter)) {
        head.probe.time = POISED
        tracks[i].findValue(head, at)
        head.write(channel)
      }
      this.launching[i] = shape
    }
    draft.open(head, at)
    draft.rate = (head.direction * head.speed) / Math.min(head.words[at + Word.Length], FOREVER)
    draft.from = 0
    draft.to = 1
    for (let i = 0; i < tracks.length; i++) {
      const channel = head.channels[i]
      if (channel) draft.add(channel, this.launching[i] as Easing)
      this.launching[i] = undefined
    }
    draft.flush()
  }
}
