import { ActionNode, Word } from '../actions/action'
import { Input, type Source } from '../actions/source'
import { invalid } from '../errors'
import type { Poser } from '../groups/hold'
import { castsOf } from '../tweens/casts'
import { oweCall } from '../tweens/counts'
import type { Play } from '../tweens/play-context'
import type { Playhead } from '../tweens/playhead'
import { FOREVER, MOMENT } from '../world/time'
import type { ClipOptions } from './clip'
import { ClipTrack, TRACK_WORDS } from './clip-track'
import { crossFade } from './fade'
import { ownClock } from './fader'
import { link } from './link'
import { Own } from './own-words'
import { Mode, type Playback } from './playback'
import { UntakenField } from './untaken-field'
import { Voice } from './voice'
import { voicesOf } from './voices'

const WEIGHT = /* @__PURE__ */ new Input('weight')

export function checkWeight(weight: number): void {
  if (!(weight >= 0 && weight <= 1e12)) throw invalid('weight', 'a number from 0 to 1e12', weight)
}

/** Plays keyframes. It has two cues: one adds its voice, and one removes it. */
export class ClipNode extends ActionNode implements Poser {
  readonly fixedLength: number
  readonly tracks: readonly ClipTrack[]
  private readonly weight: Source
  private readonly onMissing: ClipOptions['onMissing']

  constructor(
    readonly playback: Playback,
    { weight = 1, onMissing }: ClipOptions,
  ) {
    super()
    const { parts, fields } = playback.keyframes
    this.weight = WEIGHT.check(weight)
    if (typeof weight === 'number') checkWeight(weight)
    this.onMissing = onMissing
    this.fixedLength = playback.mode === Mode.Once ? playback.pass : Infinity
    this.runsGameCode = true
    this.tracks = parts.flatMap((part, place) =>
      fields
        .slice(part.first, part.first + part.width)
        .map((field, i) => new ClipTrack(Own.Tracks + (part.first + i) * TRACK_WORDS, field, part, place)),
    )
    this.fields = playback.isAdditive ? fields.map((field) => new UntakenField(field)) : fields
    this.size = Own.Tracks + fields.length * TRACK_WORDS
  }

  prepare(play: Play, at: number): void {
    const { runtime } = play
    const { words } = runtime.arena
    words[at + Word.Length] = this.fixedLength
    words[at + Own.HasStarted] = words[at + Own.IsHeld] = 0
    WEIGHT.prepare(this.weight, play, at + Own.Weight)
    if (!Number.isNaN(words[at + Own.Weight])) checkWeight(words[at + Own.Weight])
    for (const track of this.tracks) track.prepare(play, at)
    if (!play.hasTarget) return
    for (const eid of link(runtime, play, this.playback.keyframes, this.onMissing !== undefined).eids) {
      if (eid === play.eid) continue
      castsOf(runtime)
      play.cast = (play.cast ?? new Map()).set(eid, eid)
    }
  }

  override enter(head: Playhead, at: number): void {
    const { origin, direction, after } = head
    const far = origin + direction * Math.min(this.fixedLength, FOREVER)
    const begins = direction > 0 ? origin : far
    const ends = direction > 0 ? far : origin
    if (begins <= after && ends > after) this.start(head, at, false)
    head.ending = begins <= after
    head.cue = begins > after ? begins : ends > after ? ends : Infinity
  }

  override advance(head: Playhead, at: number): void {
    const { origin, direction, ending } = head
    const length = ending && direction > 0 ? this.lengthToEnd(head) : this.fixedLength
    head.time = ending !== direction > 0 ? origin : origin + direction * length
    head.arrive()
    if (!ending) this.start(head, at, true)
    const ends = ending || length === 0
    if (ends) voicesOf(head.runtime).land(head, at)
    if (ends && head.untangle) head.untangle(head, this.fields)
    head.cue = ends ? Infinity : direction > 0 ? origin + Math.min(length, FOREVER) : origin
    head.ending = true
  }

  /** Starts and at once stops, which leaves the pose. A clip that fades in or only adds has none to show. */
  showFirstPose(head: Playhead, at: number): void {
    const { fadeIn, crossFade, isAdditive } = this.playback
    if (fadeIn > 0 || crossFade !== undefined || isAdditive || head.words[at + Own.HasStarted] === 1) return
    head.words[at + Own.IsHeld] = 1
    head.time = head.origin
    this.start(head, at, true)
    voicesOf(head.runtime).drop(head.slot, at)
  }

  /** An endless clip that is finished ends with its present pass. */
  private lengthToEnd({ clock, start, speed, origin }: Playhead): number {
    const { mode, pass, fadeIn } = this.playback
    if (mode < Mode.Loop) return mode === Mode.Once ? pass : Math.max(pass, fadeIn)
    const elapsed = Math.max((clock.instant - start) * speed - origin, 0)
    return (Math.floor((elapsed + MOMENT) / pass) + 1) * pass
  }

  /** @param isCue False if the playhead is being placed inside the clip. */
  private start(head: Playhead, at: number, isCue: boolean): void {
    const { runtime, slot } = head
    const { onMissing, playback } = this
    const root = head.scope?.entity(head) ?? runtime.tweens.targetOf(slot)
    head.point(runtime, root)
    const links = link(runtime, head, playback.keyframes, onMissing !== undefined)
    const isFirst = head.words[at + Own.HasStarted] === 0
    if (isFirst) {
      WEIGHT.read(this.weight, head, at + Own.Weight)
      checkWeight(head.words[at + Own.Weight])
      const { epoch, instant } = ownClock(runtime, head.tween)
      head.words[at + Own.HasStarted] = 1
      head.words[at + Own.Began] = epoch + instant
      for (const eid of links.eids) if (eid !== root) castsOf(runtime).add(slot, eid)
      if (onMissing && links.missing.length > 0)
        oweCall(head, (world, eid) => onMissing(world, eid, links.missing))
    }
    const voice = new Voice(head, this, at, links)
    if (!head.isVoid) voicesOf(runtime).add(head, voice, isCue)
    if (isFirst && playback.crossFade !== undefined) crossFade(voice, playback.crossFade)
    head.point(runtime, root)
  }
}
