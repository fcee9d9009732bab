import { newMark } from '../fields/claims'
import { ColumnField } from '../fields/column-field'
import { WIDEST } from '../rows/lane'
import { takeOver } from '../tweens/ownership'
import type { Play } from '../tweens/play-context'
import type { Playhead } from '../tweens/playhead'
import { ROUNDING } from '../world/time'
import { Word } from './action'
import { landPlain, launchPlain } from './plain-step'
import { POISED } from './probe'
import type { Track } from './track'
import { Span } from './wait'

/** Moves fields along eases. It has two cues: one adds its rows, and one removes them. */
export class Step extends Span {
  constructor(
    readonly tracks: readonly Track[],
    duration: unknown,
  ) {
    super(duration)
    this.size = tracks[tracks.length - 1].end
    this.fields = tracks.map((track) => track.field)
    let isPlain = tracks.length <= WIDEST && !!tracks[0].easing.kernelCurve
    for (const { field, easing, from, to } of tracks) {
      this.runsGameCode ||=
        !(field instanceof ColumnField) || typeof from === 'function' || typeof to === 'function'
      isPlain &&= from === undefined && easing === tracks[0].easing
    }
    this.isPlain = isPlain && !this.runsGameCode && new.target === Step
  }

  override prepare(play: Play, at: number): void {
    const { tracks } = this
    const mark = newMark()
    super.prepare(play, at)
    for (let i = 0; i < tracks.length; i++) {
      const { field } = tracks[i]
      tracks[i].prepare(play, at)
      if (!play.hasTarget) continue
      const channel = field.channel(play.runtime, play)
      channel.check(play)
      if (channel.claims.mark === mark)
        throw new TypeError(`One step moves ${field.name} twice, by two names.`)
      channel.claims.mark = mark
    }
  }

  override enter(head: Playhead, at: number): void {
    const { origin, direction, after } = head
    const far = origin + direction * head.words[at + Word.Length]
    const begins = direction > 0 ? origin : far
    const ends = direction > 0 ? far : origin
    head.ending = begins <= after
    head.cue = begins > after ? begins : ends > after ? ends : Infinity
  }

  override advance(head: Playhead, at: number): void {
    const length = head.words[at + Word.Length]
    const atOwnZero = head.ending !== head.direction > 0
    head.time = atOwnZero ? head.origin : head.origin + head.direction * length
    head.arrive()
    const ends = head.ending || length === 0
    const isCrossed =
      this.isPlain &&
      length > 0 &&
      head.isPlain &&
      (ends ? landPlain(head, this, at) : launchPlain(head, this, at) !== undefined)
    if (!isCrossed) this.cross(head, at, ends)
    head.cue = ends ? Infinity : head.direction > 0 ? head.origin + length : head.origin
    head.ending = true
  }

  private cross(head: Playhead, at: number, ends: boolean): void {
    head.step = at
    head.openChannels(this.fields)
    if (!head.ending) this.take(head, at)
    if (head.untangle) head.untangle(head, this.fields)
    else if (ends) this.land(head, at, head.ending)
    else this.launch(head, at)
  }

  /** Reads what has not been read, and frees the fields. Reading comes first: a fault then harms no other tween. */
  take(head: Playhead, at: number): void {
    const { tracks } = this
    let isContested = false
    for (let i = 0; i < tracks.length; i++) {
      const channel = head.channels[i]
      if (channel === undefined) continue
      if (!tracks[i].isRead(head.words, at)) tracks[i].read(head, at, channel)
      isContested ||= channel.claims.get(head.index) !== 0 || !!channel.claims.sharing
    }
    if (head.isVoid) head.channels.fill(undefined)
    else if (isContested) takeOver(head, tracks.length)
  }

  launch(head: Playhead, at: number): void {
    const { tracks } = this
    const { draft } = head.runtime
    // Whatever can throw is done before a row is begun.
    for (let i = 0; i < tracks.length; i++) {
      if (tracks[i].from !== undefined || head.shifter) this.writeStart(head, at, i)
    }

    const { words, channels } = head
    draft.open(head, at)
    for (let i = 0; i < tracks.length; i++) {
      const track = tracks[i]
      const channel = channels[i]
      if (channel === undefined) continue
      head.findShift(track.field)
      draft.from = words[at + track.start] + head.shift
      draft.to = words[at + track.goal] + head.shift
      draft.add(channel, track.easing)
    }
    draft.flush()
  }

  private writeStart(head: Playhead, at: number, place: number): void {
    const channel = head.channels[place]
    if (channel === undefined) return
    head.findShift(this.tracks[place].field)
    this.tracks[place].load(head, at)
    head.value = head.runtime.mix.from
    if (head.direction > 0) head.write(channel)
  }

  /** Writes the exact last value of each field that is still the step's, and removes its rows. */
  private land(head: Playhead, at: number, hasRows: boolean): void {
    const { tracks } = this
    const { channels, index } = head
    const { rows } = head.runtime
    // Going backwards it gives back what it found, unless the pass comes to rest right here.
    const rests = Math.abs(head.origin - head.rest) < ROUNDING
    head.probe.time = head.direction > 0 ? Infinity : rests ? POISED : -Infinity
    for (let i = 0; hasRows && i < tracks.length; i++) {
      const claim = channels[i]?.claims.get(index) ?? 0
      if (claim === 0 || rows.stepOf(claim) !== at) channels[i] = undefined
    }
    for (let i = 0; i < tracks.length; i++) {
      const channel = channels[i]
      if (channel === undefined) continue
      head.findShift(tracks[i].field)
      if (head.direction > 0 && head.shift === 0 && tracks[i].easing.kernelCurve)
        head.value = head.words[at + tracks[i].goal]
      else tracks[i].findValue(head, at)
      head.write(channel)
    }
    for (let i = 0; hasRows && i < tracks.length; i++) {
      const claim = channels[i]?.claims.get(index) ?? 0
      if (claim !== 0) rows.remove(claim)
    }
  }
}
