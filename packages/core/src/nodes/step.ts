import { ROUNDING } from '../base/time'
import { takeOver } from '../engine/ownership'
import { type Channel, Kind } from '../fields/channel'
import { newMark } from '../fields/claims'
import { ColumnField } from '../fields/column-field'
import type { Field } from '../fields/field'
import { lineThrough } from '../rows/line'
import { WIDEST } from '../rows/motion'
import { Word } from '../runtime/action-node'
import type { Play } from '../runtime/play-context'
import type { Playhead } from '../runtime/playhead'
import { Placing } from '../runtime/playhead'
import { AT_START } from '../runtime/probe'
import { formOf } from './forms'
import { Span } from './span'
import type { Track } from './track'

/** Moves fields along eases. It has two cues: one adds its rows, and one removes them. */
export class Step extends Span {
  /** Whether any of its tracks has a `from`. */
  private hasStarts = false

  constructor(
    readonly tracks: readonly Track[],
    duration: unknown,
  ) {
    super(duration)
    const fields = new Array<Field>(tracks.length)
    for (let i = 0; i < tracks.length; i++) {
      const { field, from, to } = tracks[i]
      fields[i] = field
      this.hasStarts ||= from !== undefined
      this.runsGameCode ||=
        !(field instanceof ColumnField) || typeof from === 'function' || typeof to === 'function'
    }
    this.size = tracks[tracks.length - 1].end
    this.fields = fields
    if (typeof duration === 'number') this.form = formOf(this)
  }

  override prepare(play: Play, at: number): void {
    const { tracks } = this
    const { runtime, hasTarget } = play
    const mark = newMark()
    super.prepare(play, at)
    for (let i = 0; i < tracks.length; i++) {
      const track = tracks[i]
      track.prepare(play, at)
      if (!hasTarget) continue
      const channel = track.field.channel(runtime, play)
      channel.check(play)
      const { claims } = channel
      if (claims.mark === mark) throw movesTwice(track)
      claims.mark = mark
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
    const { origin, direction, ending } = head
    const length = head.words[at + Word.Length]
    head.time = ending === direction > 0 ? origin + direction * length : origin
    head.setClockToCue()
    head.step = at
    if (!ending) this.take(head, at)
    const ends = ending || length === 0
    if (head.untangle !== undefined) head.untangle(head, this.fields)
    else if (ends) this.land(head, at, ending)
    else this.launch(head, at)
    head.cue = ends ? Infinity : direction > 0 ? origin + length : origin
    head.ending = true
  }

  /** Reads what has not been read, and frees the fields. Reading comes first: a fault then harms no other tween. */
  take(head: Playhead, at: number): void {
    const { tracks } = this
    const { runtime, channels, hasAllOnTarget } = head
    let isContested = false
    for (let i = 0; i < tracks.length; i++) {
      const track = tracks[i]
      const channel = hasAllOnTarget ? track.field.channel(runtime, head) : head.channelOf(track.field)
      channels[i] = channel
      if (channel === undefined) continue
      if (!track.isRead(head.words, at)) this.read(head, at, track, channel)
      isContested ||= !channel.claims.isFree(head.index)
    }
    if (head.isVoid) channels.fill(undefined)
    else if (isContested) takeOver(head, tracks.length)
  }

  protected read(head: Playhead, at: number, track: Track, channel: Channel): void {
    track.read(head, at, channel)
  }

  /** Adds its rows, and shows its start unless it is being placed. Neighbouring fields with the same ease share a row. */
  launch(head: Playhead, at: number): void {
    const { tracks } = this
    const { channels, shifter } = head
    // Whatever can throw is done before a row is begun.
    if ((this.hasStarts || shifter !== undefined) && head.placing === Placing.None) this.writeStarts(head, at)

    const draft = head.openDraft(at)
    const { values } = draft
    const { words } = head
    head.shift = 0
    let isFloat32 = true
    for (let i = 0, part = 0; i < tracks.length; i++) {
      const track = tracks[i]
      const channel = channels[i]
      if (channel !== undefined) {
        if (shifter !== undefined) head.findShift(track.field)
        values[part * 2] = words[at + track.start] + head.shift
        values[part * 2 + 1] = words[at + track.goal] + head.shift
        isFloat32 &&= channel.kind === Kind.Float32
        draft.addPart(channel, part++)
      }
      if (part < WIDEST && i + 1 < tracks.length && tracks[i + 1].easing === track.easing) continue
      draft.flush(lineThrough(values, part, isFloat32), track.easing)
      part = 0
      isFloat32 = true
    }
  }

  private writeStarts(head: Playhead, at: number): void {
    for (let i = 0; i < this.tracks.length; i++) {
      const track = this.tracks[i]
      const channel = head.channels[i]
      if (channel === undefined || (track.from === undefined && !head.shifter)) continue
      head.findShift(track.field)
      track.load(head, at)
      head.value = head.runtime.mix.values[0]
      if (head.direction > 0) head.write(channel)
    }
  }

  /** Writes the exact last value of each field that is still the step's, and removes its rows. */
  private land(head: Playhead, at: number, hasRows: boolean): void {
    const { tracks } = this
    const { runtime, hasAllOnTarget } = head
    const { rows } = runtime
    const endsOnGoals = head.direction > 0 && head.shifter === undefined
    // The row whose fields are being written.
    let row = 0
    for (let i = 0; i < tracks.length; i++) {
      const track = tracks[i]
      const channel = hasAllOnTarget ? track.field.channel(runtime, head) : head.channelOf(track.field)
      if (channel === undefined) continue
      const { index } = head
      const claim = channel.claims.get(index)
      if (hasRows && (claim === 0 || claim !== row)) {
        if (claim === 0 || rows.stepOf(claim) !== at) continue
        if (row !== 0) rows.remove(row)
        // That may have moved this one.
        row = row === 0 ? claim : channel.claims.get(index)
      }
      if (endsOnGoals && track.easing.kernelCurve !== undefined) head.value = head.words[at + track.goal]
      else findLastValue(head, track, at)
      head.write(channel)
    }
    if (row !== 0) rows.remove(row)
  }
}

function movesTwice({ field }: Track): Error {
  return new TypeError(`One step moves ${field.name} twice, by two names.`)
}

/** Going backwards a step gives back what it found, unless the pass comes to rest right there. */
function findLastValue(head: Playhead, track: Track, at: number): void {
  const rests = Math.abs(head.origin - head.rest) < ROUNDING
  head.probe.time = head.direction > 0 ? Infinity : rests ? AT_START : -Infinity
  head.findShift(track.field)
  track.findValue(head, at)
}
