// Steps whose fields follow a motion, and not a line from one number to another.

import { Kind } from '../fields/channel'
import type { Checked } from '../fields/source'
import { Step } from '../nodes/step'
import type { Track } from '../nodes/track'
import { Line, lineThrough } from '../rows/line'
import type { Play } from '../runtime/play-context'
import { Placing, type Playhead } from '../runtime/playhead'
import { AT_START } from '../runtime/probe'
import { useFeature } from '../state/features'
import { Headings } from './headings'
import { type Group, giveBack, type ShapedTrack, shape, takeRow } from './shaped-track'
import type { Shaper } from './shaper'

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
    if (this.headings && play.hasWorld) useFeature(play.runtime, Headings)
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
  protected override take(head: Playhead, at: number, speed?: Checked): void {
    super.take(head, at, speed)
    for (let i = 0; this.headings && !head.hasAllOnTarget && i < this.tracks.length; i++)
      head.channels[i] &&= head.channelOf(this.tracks[i].field)
  }

  override launch(head: Playhead, at: number): void {
    const { tracks } = this
    // It has lost all its fields before reading them.
    if (!tracks[0].isRead(head.words, at)) return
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
