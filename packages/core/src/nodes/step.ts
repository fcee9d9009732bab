import { invalid, isSeconds, SECONDS } from '../base/errors'
import { ROUNDING } from '../base/time'
import { Stops } from '../eases/stops'
import { takeOver } from '../engine/ownership'
import { ByNumber } from '../fields/by-number'
import { type Channel, Kind } from '../fields/channel'
import { newMark } from '../fields/claims'
import { ColumnField } from '../fields/column-field'
import type { Field } from '../fields/field'
import { mayShareMember } from '../fields/property-field'
import type { Checked } from '../fields/source'
import { lineThrough } from '../rows/line'
import { WIDEST } from '../rows/motion'
import { type Opening, Word } from '../runtime/action-node'
import type { Play } from '../runtime/play-context'
import type { Playhead } from '../runtime/playhead'
import { Placing } from '../runtime/playhead'
import { AT_START } from '../runtime/probe'
import { BySpeed, SPEED } from './by-speed'
import { formOf } from './forms'
import { prepareSource, readSource } from './read-source'
import { OPEN, Span } from './span'
import type { Track } from './track'

/** Moves fields along eases. It has two cues: one adds its rows, and one removes them. */
export class Step extends Span {
  /** Whether any of its tracks has a `from`. */
  private hasStarts = false
  declare private mayShareMember?: boolean
  /** If it goes by one. Its number is the step's last word. */
  readonly speed: Checked | undefined

  constructor(
    override readonly tracks: readonly Track[],
    duration: unknown,
  ) {
    const speed = typeof duration === 'object' && duration instanceof BySpeed ? duration.speed : undefined
    super(speed === undefined ? duration : OPEN)
    this.speed = speed
    this.runsGameCode ||= typeof speed === 'function'
    const fields = new Array<Field>(tracks.length)
    for (let i = 0; i < tracks.length; i++) {
      const { field, from, to } = tracks[i]
      fields[i] = field
      if (speed !== undefined && tracks[i].easing instanceof Stops)
        throw new TypeError(`A step with a speed takes no through, but ${field.name} has one.`)
      this.hasStarts ||= from !== undefined
      this.runsGameCode ||=
        !(field instanceof ColumnField) || typeof from === 'function' || typeof to === 'function'
    }
    this.size = tracks[tracks.length - 1].end + (this.isOpen ? 1 : 0)
    this.fields = fields
    if (this.runsGameCode) this.mayShareMember = mayShareMember(fields)
    if (typeof duration === 'number') this.form = formOf(this)
  }

  override prepare(play: Play, at: number): void {
    const { tracks } = this
    const { runtime, hasTarget } = play
    const mark = newMark()
    // Two ways to an object's number have claims of their own.
    const moved = this.mayShareMember ? new ByNumber<Track>() : undefined
    super.prepare(play, at)
    if (this.speed !== undefined) prepareSource(SPEED, this.speed, play, at + this.size - 1)
    for (let i = 0; i < tracks.length; i++) {
      const track = tracks[i]
      track.prepare(play, at)
      if (!hasTarget) continue
      const channel = track.field.channel(runtime, play)
      channel.check(play)
      const { claims } = channel
      if (claims.mark === mark || moved?.get(channel, play)) throw movesTwice(track)
      moved?.set(channel, play, track)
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
    head.step = at
    if (head.ending) this.crossEnd(head, at)
    else this.crossStart(head, at)
  }

  private crossStart(head: Playhead, at: number): void {
    const { origin, direction } = head
    head.time = direction > 0 ? origin : origin - head.words[at + Word.Length]
    head.setClockToCue()
    this.take(head, at, this.speed)
    const length = head.words[at + Word.Length]
    if (head.untangle !== undefined) head.untangle(head, this.fields)
    else if (length === 0) this.land(head, at, false)
    else this.launch(head, at)
    head.cue = length === 0 ? Infinity : direction > 0 ? origin + length : origin
    head.ending = true
  }

  private crossEnd(head: Playhead, at: number): void {
    head.time = head.direction > 0 ? head.origin + head.words[at + Word.Length] : head.origin
    head.setClockToCue()
    if (head.untangle !== undefined) head.untangle(head, this.fields)
    else this.land(head, at, true)
    head.cue = Infinity
    head.ending = true
  }

  /**
   * Reads what has not been read, and frees the fields. Reading comes first: a fault then harms no other tween.
   * @param speed Finds its length. That waits for its start, when the composites around it can follow.
   */
  protected take(head: Playhead, at: number, speed?: Checked): void {
    const { tracks } = this
    const { runtime, channels, hasAllOnTarget } = head
    let isContested = false
    for (let i = 0; i < tracks.length; i++) {
      const track = tracks[i]
      const channel = hasAllOnTarget ? track.field.channel(runtime, head) : head.channelOf(track.field)
      channels[i] = channel
      if (channel === undefined) continue
      if (!track.isRead(head.words, at)) this.read(head, at, track, channel)
      isContested ||= !channel.isFree(head.index)
    }
    if (speed) this.findLength(head, at, speed)
    if (head.isVoid) channels.fill(undefined)
    else if (isContested) takeOver(head, tracks.length)
  }

  private findLength(head: Playhead, at: number, speed: Checked): void {
    const word = at + this.size - 1
    if (head.words[at + Word.Length] < Infinity) return
    readSource(SPEED, speed, head, word)
    const length = this.distance(head, at) / head.words[word]
    if (!isSeconds(length)) throw invalid('the time that a step takes at its speed', SECONDS, length)
    head.words[at + Word.Length] = length
    head.resizes++
  }

  /** How far it goes. The fields that it lost before reading them do not count. */
  protected distance({ words }: Playhead, at: number): number {
    let sum = 0
    for (const track of this.tracks) {
      const way = track.isRead(words, at) ? words[at + track.goal] - words[at + track.start] : 0
      sum += way * way
    }
    return Math.sqrt(sum)
  }

  /** Takes its fields ahead of its time if it has a `from`, and shows those. With a time, its rows keep them there. */
  override showStart(head: Playhead, { at, isTimed }: Opening): void {
    const { tracks } = this
    if (!this.hasStarts || tracks[0].isRead(head.words, at)) return
    this.take(head, at)
    if (isTimed) this.launch(head, at)
    else this.writeStarts(head, at)
    for (const track of this.withStarts()) head.words[at + track.found] = head.words[at + track.start]
  }

  protected withStarts(): readonly Track[] {
    return this.tracks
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

  protected writeStarts(head: Playhead, at: number): void {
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
      if (endsOnGoals && track.easing.curve !== undefined) head.value = head.words[at + track.goal]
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
