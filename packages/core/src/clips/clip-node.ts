import { invalid } from '../base/errors'
import { FOREVER, MOMENT } from '../base/time'
import { queueCallback } from '../engine/callbacks'
import { takeBack, takeOver } from '../engine/ownership'
import { giveRole, Roles } from '../engine/roles'
import type { Channel } from '../fields/channel'
import { type Checked, Input, isLive } from '../fields/source'
import { sharedOf } from '../mixing/shared-field'
import { prepareSource, readSource } from '../nodes/read-source'
import { ActionNode, type Opening, Word } from '../runtime/action-node'
import type { Play } from '../runtime/play-context'
import { Placing, type Playhead, REWOUND } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import { useFeature } from '../state/features'
import type { Callback } from '../state/outbox'
import type { RoleMap } from '../state/tween-table'
import type { ClipOptions } from './clip-options'
import { ClipTrack, TRACK_WORDS } from './clip-track'
import { crossFade } from './fade'
import { fadeTimeMoves, fadeTimeOf } from './fade-time'
import { type Links, link, warnOfMissing } from './link'
import { Own } from './own-words'
import { Mode, type Playback } from './playback'
import { findRoot, findTravel } from './root-motion'
import { UntakenField } from './untaken-field'
import { type Sync, Voice, type VoicedNode } from './voice'
import { Voices, voicesOf } from './voices'

const WEIGHT = /* @__PURE__ */ new Input('weight')

export function checkWeight(weight: number): void {
  if (!(weight >= 0 && weight <= 1e12)) throw invalid('weight', 'a number from 0 to 1e12', weight)
}

/** Whether the playhead is being put somewhere in its tween, other than back before the start. */
export function isPlaced({ placing, after, time }: Playhead): boolean {
  return placing !== Placing.None && !(after === REWOUND && time === 0)
}

/** Makes a tween that is under way end with one more entity. */
function endWith(runtime: Runtime, slot: number, eid: number): void {
  const roles: RoleMap = runtime.tweens.roles.get(slot) ?? new Map()
  if (!roles.has(eid)) useFeature(runtime, Roles).rolesGiven(slot, new Map(roles).set(eid, eid))
}

export type OnMissing = NonNullable<ClipOptions['onMissing']>

/** What each call of `reportOf` tells, for a save. */
export const reports = /* @__PURE__ */ new WeakMap<Callback, readonly [OnMissing, readonly string[]]>()

export function reportOf(onMissing: OnMissing, problems: readonly string[]): Callback {
  const report: Callback = (world, eid) => onMissing(world, eid, problems)
  reports.set(report, [onMissing, problems])
  return report
}

function isBlended(head: Playhead, channel: Channel): boolean {
  const { eid } = head
  const hasBlend = sharedOf(channel.wayInUse(head).claims)?.blends.has(head.index) === true
  head.point(head.runtime, eid)
  return hasBlend
}

/** A track that gives its field back to the tween's voices. */
class VoicedTrack extends ClipTrack {
  override settle(head: Playhead, channel: Channel, moves: boolean): void {
    const { at, aliases } = head.probe
    const { runtime, slot, eid } = head
    // Where the tween is being placed, its clips have yet to be entered, and join in then.
    const voices = head.placing === Placing.None ? runtime.features.get(Voices) : undefined
    if (!aliases) voices?.rejoin(head, channel)
    else for (const name of aliases) voices?.rejoin(head, name.reach(runtime, slot, head))
    head.point(runtime, eid)
    if (moves || head.placing === Placing.Turn || isBlended(head, channel)) return
    head.channels[0] = channel
    if (head.placing >= Placing.Forward) takeOver(head, 1)
    if (!takeBack(head, channel)) return
    this.findValue(head, at)
    head.write(channel)
  }
}

/** Plays keyframes. It has two cues: one adds its voice, and one removes it. */
export class ClipNode extends ActionNode implements VoicedNode {
  readonly fixedLength: number
  override readonly tracks: readonly ClipTrack[]
  readonly weight: Checked
  readonly hasLiveWeight: boolean
  readonly sync: Sync | undefined = undefined
  private readonly onMissing: ClipOptions['onMissing']

  constructor(
    readonly playback: Playback,
    { weight = 1, onMissing }: ClipOptions,
  ) {
    super()
    const { parts, fields } = playback.keyframes
    this.weight = WEIGHT.check(weight)
    if (typeof weight === 'number') checkWeight(weight)
    this.hasLiveWeight = isLive(weight)
    this.onMissing = onMissing
    this.fixedLength = playback.mode === Mode.Once ? playback.pass : Infinity
    if (playback.mode !== Mode.Once)
      this.wrapping = { pass: playback.pass, holds: playback.mode === Mode.Hold }
    this.runsGameCode = true
    if (playback.crossFade !== undefined) this.crossFades = fadeTimeMoves
    this.travels = playback.rootMotion !== undefined
    this.tracks = parts.flatMap((part, place) =>
      fields
        .slice(part.first, part.first + part.width)
        .map(
          (field, i, all) =>
            new VoicedTrack(Own.Tracks + (part.first + i) * TRACK_WORDS, field, part, place, all),
        ),
    )
    this.fields = playback.isAdditive ? fields.map((field) => new UntakenField(field)) : fields
    this.size = Own.Tracks + fields.length * TRACK_WORDS
  }

  prepare(play: Play, at: number): void {
    const { runtime } = play
    const { words } = runtime.arena
    words[at + Word.Length] = this.fixedLength
    words[at + Own.HasStarted] = words[at + Own.IsHeld] = words[at + Own.Played] = 0
    words.fill(Number.NaN, at + Own.Travelled, at + this.size)
    prepareSource(WEIGHT, this.weight, play, at + Own.Weight)
    if (!Number.isNaN(words[at + Own.Weight])) checkWeight(words[at + Own.Weight])
    if (!play.hasTarget) return
    const links = link(runtime, play, this.playback, this.onMissing !== undefined)
    if (this.playback.rootMotion) findRoot(runtime, play.eid, links, this.playback.rootMotion)
    for (const eid of links.eids) {
      if (eid !== play.eid) giveRole(play, eid, eid)
    }
  }

  override enter(head: Playhead, at: number): void {
    if (head.runtime.tweens.actionOf(head.tween).wrapping) {
      this.enterWrapping(head, at)
      return
    }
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
    const { wrapping } = head.runtime.tweens.actionOf(head.tween)
    const length = ending && (direction > 0 || wrapping) ? this.lengthToEnd(head, at) : this.fixedLength
    if (wrapping) head.time = ending ? length : direction > 0 ? 0 : -wrapping.pass
    else head.time = ending !== direction > 0 ? origin : origin + direction * length
    head.setClockToCue()
    if (!ending) this.start(head, at, true)
    const ends = ending || length === 0
    if (ends) voicesOf(head.runtime).land(head, at)
    if (ends && head.untangle) head.untangle(head, this.fields)
    head.cue = ends ? Infinity : direction > 0 || wrapping ? origin + Math.min(length, FOREVER) : origin
    head.ending = true
  }

  /** Starts and at once stops, which leaves the pose. A clip that fades in or only adds has none to show. */
  override showStart(head: Playhead, { at }: Opening): void {
    const { fadeIn, crossFade, isAdditive } = this.playback
    if (fadeIn > 0 || crossFade !== undefined || isAdditive || head.words[at + Own.HasStarted] === 1) return
    head.words[at + Own.IsHeld] = 1
    head.time = head.origin
    this.start(head, at, true)
    voicesOf(head.runtime).drop(head, at)
    // Its tween's other clips have been shown at its time too.
    voicesOf(head.runtime).tweenRetimed(head.slot, true)
  }

  /** For a playhead that points at the entity. It may run the game's accessors and eases. */
  makeVoice(head: Playhead, at: number, links: Links): Voice {
    const { rootMotion, mode } = this.playback
    const voice = new Voice(voicesOf(head.runtime), head, this, at, links)
    voice.travel = rootMotion && findTravel(head.runtime, head.eid, links, rootMotion, mode === Mode.Loop)
    return voice
  }

  /** Points the playhead at the entity that the clip is played on, and gives that. */
  pointAtRoot(head: Playhead): number {
    head.point(head.runtime, head.scope?.entity(head) ?? head.runtime.tweens.targetOf(head.slot))
    return head.eid
  }

  readWeight(head: Playhead, at: number): void {
    if (!this.hasLiveWeight) return
    readSource(WEIGHT, this.weight, head, at + Own.Weight)
    const weight = head.words[at + Own.Weight]
    if (!(weight >= 0 && weight <= 1e12)) checkWeight(head.words[at + Own.Weight])
  }

  /** How many passes from its origin, in the playhead's time, a loop or a ping-pong ends if it is finished now. */
  passesToFinish({ runtime, tween, clock, start, speed, origin, direction }: Playhead): number {
    const passes = Math.floor(((clock.instant - start) * speed - origin + MOMENT) / this.playback.pass) + 1
    if (runtime.tweens.actionOf(tween).wrapping) return passes
    return direction > 0 ? Math.max(passes, 1) : Math.min(passes, 0)
  }

  /** In a tween that wraps it plays at every time, and only finishing reaches its end. */
  private enterWrapping(head: Playhead, at: number): void {
    const { words, time, placing } = head
    const isInside = isPlaced(head)
    if (!isInside) words[at + Own.Played] = -time
    else if (placing === Placing.Turn) words[at + Own.Played] -= 2 * time
    else words[at + Own.Played] = Math.abs(time) - time
    if (isInside) this.start(head, at, false)
    head.ending = isInside
    head.cue = isInside ? FOREVER : time
  }

  /** An endless clip that is finished ends with its present pass. */
  protected lengthToEnd(head: Playhead, at: number): number {
    const { mode, pass, fadeIn } = this.playback
    if (mode >= Mode.Loop) return this.passesToFinish(head) * pass
    if (mode === Mode.Once) return pass
    return Math.max(head.direction > 0 ? pass : 0, fadeIn - head.words[at + Own.Played])
  }

  /** @param isCue False if the playhead is being placed inside the clip. */
  protected start(head: Playhead, at: number, isCue: boolean): void {
    const { runtime, slot } = head
    const { onMissing, playback } = this
    const root = this.pointAtRoot(head)
    const links = link(runtime, head, playback, onMissing !== undefined)
    const isFirst = head.words[at + Own.HasStarted] === 0
    this.readWeight(head, at)
    if (isFirst) {
      head.words[at + Own.HasStarted] = 1
      head.words[at + Own.Began] = fadeTimeOf(runtime.clocks, head.tween)
      for (const eid of links.eids) if (eid !== root) endWith(runtime, slot, eid)
      if (links.missing.length > 0) {
        if (onMissing) queueCallback(head, reportOf(onMissing, links.missing))
        else warnOfMissing(playback.keyframes, links)
      }
    }
    const voice = this.makeVoice(head, at, links)
    if (!head.isVoid) voicesOf(runtime).add(head, voice, isCue)
    if (isFirst && voice.blend && playback.crossFade !== undefined) crossFade(voice, playback.crossFade)
    head.point(runtime, root)
  }
}
