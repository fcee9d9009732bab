import { countPass, passesMade, queueCountedCallback } from '../engine/callbacks'
import { takeBack } from '../engine/ownership'
import type { Advancing } from '../nodes/composite'
import { Composite } from '../nodes/composite'
import { Errands } from '../nodes/errands'
import { Between, Own } from '../nodes/repeat-words'
import { turnRound } from '../nodes/returns'
import type { Track } from '../nodes/track'
import { type ActionNode, Word } from '../runtime/action-node'
import type { Playhead } from '../runtime/playhead'
import { AT_START, type Probe, passEnd } from '../runtime/probe'
import { useFeature } from '../state/features'
import type { Callback } from '../state/outbox'
import { Flag } from '../state/status'
import { locate, placeIn, sinceTaking } from './locate'
import { findTrack, settleFields } from './settle'
import { Shift } from './shift'
import { skipPasses } from './skip-passes'

/** Up to this many passes in a tick are simply played, which is cheaper than finding out how far to skip. */
const FEW = 16
const MOST_TRAVELLED = 10_000

export class Repeat extends Composite {
  readonly fixedLength: number
  /** Whether it comes back, and may have no step on a field for a while before it does. */
  private readonly mayIdle: boolean

  constructor(
    protected readonly body: ActionNode,
    gap: ActionNode,
    readonly times: number,
    readonly yoyo: boolean,
    override readonly accumulates: boolean,
    others: readonly ActionNode[] = [],
  ) {
    super([body, gap, ...others], (fields) => Own.Changes + (accumulates ? fields : 0))
    this.fixedLength = this.lengthWith(body.fixedLength, gap.fixedLength)
    this.hasAccumulation ||= accumulates
    this.mayIdle = this.comesBack && (gap.fixedLength !== 0 || body instanceof Composite)
  }

  override get comesBack(): boolean {
    return this.yoyo && this.times % 2 !== 1
  }

  protected lengthWith(pass: number, gap: number): number {
    if (this.times < Infinity) return this.times === 1 ? pass : (this.times - 1) * (pass + gap) + pass
    if (pass + gap !== 0) return Infinity
    throw new RangeError(
      'An endless repeat of no length would never end. Give it a duration, a gap or times.',
    )
  }

  arrange(words: Float64Array, at: number): void {
    words[at + Own.Shown] = words[at + Own.Turned] = words[at + Own.Pass] = words[at + Own.Begin] = 0
    words[at + Own.Between] = Between.No
    for (let word = Own.Changes; word < this.offsets[0]; word++) words[at + word] = Number.NaN
    this.resize(words, at)
  }

  /** Works its times out from those of its action and its gap. */
  resize(words: Float64Array, at: number): void {
    const pass = words[at + this.offsets[0] + Word.Length]
    const gap = words[at + this.offsets[1] + Word.Length]
    words[at + Word.Length] = this.lengthWith(pass, gap)
    words[at + Own.Period] = pass + gap
    words[at + Own.Times] = pass === Infinity ? 1 : this.times
  }

  /** When a pass begins. */
  protected startOf(words: Float64Array, at: number, pass: number): number {
    return pass > 0 ? pass * words[at + Own.Period] : 0
  }

  override enter(head: Playhead, at: number): void {
    head.cue = Infinity
    if (this.fields.length === 0 && !this.hasCalls && !this.isOpen && !onRepeatOf(head)) return
    const hasPlayed = head.words[at + Own.Turned] === 1
    head.words[at + Own.Pass] = this.passAt(head.words, at, (head.after - head.origin) * head.direction)
    const mayBeSkipped =
      hasPlayed && head.after === -Infinity && !this.isHeard(head) && passesMade(head) > FEW
    if (mayBeSkipped) this.awaitTurn(head, at, Between.BeforeFirst)
    else this.visitBody(head, at)
  }

  /** Whether the game would notice a pass that was left out. */
  protected isHeard(head: Playhead): boolean {
    return this.travels || (!head.silent && (this.hasCalls || onRepeatOf(head) !== undefined))
  }

  override advance(head: Playhead, at: number): void {
    if (head.words[at + Own.Between] !== Between.No) this.turn(head, at)
    else this.visitBody(head, at, this.body)
  }

  /** Advances `advancing`, or without one enters the body, in the frame of the present pass. */
  visitBody(head: Playhead, at: number, advancing?: Advancing): void {
    const { origin, direction, rest, inRepeat, yoyo, resizes } = head
    const bodyAt = at + this.offsets[0]
    const pass = head.words[at + Own.Pass]
    head.words[at + Own.Shown] = pass
    // As `startOf`, whose result would be boxed at each cue.
    if (pass > 0)
      head.origin +=
        direction * (this.varies ? head.words[at + Own.Begin] : pass * head.words[at + Own.Period])
    if (this.isBackward(pass)) {
      head.origin += direction * head.words[bodyAt + Word.Length]
      head.direction = -direction
      head.rest = head.origin
    }
    const shift =
      this.accumulates && pass > 0 ? Shift.enter(head, this, at + Own.Changes, at + Own.Pass) : undefined
    head.inRepeat = true
    if (this.mayIdle && yoyo === 0) {
      useFeature(head.runtime, Errands)
      head.yoyo = at
    }
    if (advancing) advancing.advance(head, bodyAt)
    else this.body.enter(head, bodyAt)
    head.origin = origin
    head.direction = direction
    head.rest = rest
    head.inRepeat = inRepeat
    head.yoyo = yoyo
    shift?.leave(head)
    if (head.resizes !== resizes) this.resize(head.words, at)

    const turns =
      head.cue === Infinity && pass + direction >= 0 && pass + direction < head.words[at + Own.Times]
    if (turns) this.awaitTurn(head, at, Between.Passes)
    else head.words[at + Own.Between] = head.cue === Infinity ? Between.Over : Between.No
  }

  awaitTurn(head: Playhead, at: number, between: Between): void {
    const { words, direction } = head
    const next = words[at + Own.Pass] + (between === Between.Passes ? direction : 0)
    words[at + Own.Between] = between
    head.cue = head.origin + direction * this.startOf(words, at, direction > 0 ? next : next + 1)
    // Going backwards, a repeat begins with a pass and not with a gap after it.
    if (between === Between.BeforeFirst && direction < 0) head.cue = head.origin - words[at + Word.Length]
    head.ending = false
  }

  protected isBackward(pass: number): boolean {
    return this.yoyo && pass / 2 !== Math.floor(pass / 2)
  }

  /** Goes on to another pass. */
  protected turn(head: Playhead, at: number): void {
    const { direction } = head
    const last = head.words[at + Own.Pass]
    const isFirst = head.words[at + Own.Between] === Between.BeforeFirst
    const isHeard = this.isHeard(head)
    const stops = head.reach === Infinity && head.words[at + Own.Times] === Infinity
    this.endPass(head, at)
    head.words[at + Own.Pass] = isFirst ? last : last + direction
    if (!isHeard && !stops && countPass(head) > FEW) skipPasses(head, at, this.fields)
    const pass = head.words[at + Own.Pass]
    head.time = head.origin + direction * (direction > 0 ? pass : pass + 1) * head.words[at + Own.Period]
    if (isFirst && pass === last) {
      this.visitBody(head, at)
      return
    }
    head.setClockToCue()

    // Past 2^53 passes, numbers can no longer tell one from the next.
    if (stops || (pass === last && !isHeard)) this.stop(head, at, last)
    else this.beginPass(head, at, true)
  }

  protected endPass(head: Playhead, at: number): void {
    if (this.travels && countPass(head) > MOST_TRAVELLED)
      throw new RangeError(
        `A repeat with rootMotion owes over ${MOST_TRAVELLED} passes in one tick. Use the mode 'loop'.`,
      )
    if (head.words[at + Own.Turned] === 1) return
    if (this.accumulates) this.learnChanges(head, at)
    if (this.yoyo) turnRound(head.runtime, head.slot, at, at + this.size)
    head.words[at + Own.Turned] = 1
  }

  protected beginPass(head: Playhead, at: number, rewinds: boolean): void {
    const onRepeat = !head.silent && onRepeatOf(head)
    if (onRepeat) queueCountedCallback(head, onRepeat)
    if (head.untangle) head.untangle(head, this.fields)
    else if (rewinds) this.rewindFields(head, at)
    this.visitBody(head, at)
  }

  /** Makes no pass after `last`. */
  protected stop(head: Playhead, at: number, last: number): void {
    head.words[at + Own.Times] = last + 1
    head.words[at + Own.Between] = Between.Over
    if (this.hasContests) settleFields(head, this.fields)
    head.cue = Infinity
  }

  /** Puts the fields as the present pass finds them. */
  protected rewindFields(head: Playhead, at: number): void {
    const { probe } = head
    const bodyAt = at + this.offsets[0]
    head.words[at + Own.Shown] = head.words[at + Own.Pass]
    const fromStart = this.isBackward(head.words[at + Own.Pass]) !== head.direction > 0
    for (let i = 0; i < this.fields.length; i++) {
      const field = this.fields[i]
      const channel = head.channelOf(field)
      if (fromStart) probe.time = AT_START
      else passEnd(probe, head.words, bodyAt + Word.Length)
      const track = channel && findTrack(head, head.scope, this.body, bodyAt, field)
      if (!channel || !track || !takeBack(head, channel)) continue
      head.findShift(field)
      head.shift += probe.shift
      if (this.accumulates) head.shift += head.words[at + Own.Pass] * head.words[at + Own.Changes + i]
      track.findValue(head, probe.at)
      head.write(channel)
    }
  }

  private learnChanges(head: Playhead, at: number): void {
    const { probe } = head
    const bodyAt = at + this.offsets[0]
    for (let i = 0; i < this.fields.length; i++) {
      probe.time = AT_START
      const first = findTrack(head, head.scope, this.body, bodyAt, this.fields[i])
      const start = first ? head.words[probe.at + first.start] : 0
      passEnd(probe, head.words, bodyAt + Word.Length)
      const last = findTrack(head, head.scope, this.body, bodyAt, this.fields[i])
      head.shift = probe.shift
      last?.findValue(head, probe.at)
      head.words[at + Own.Changes + i] = last ? head.value - start : 0
    }
  }

  /** The pass that `time` lies in or after. */
  protected passAt(words: Float64Array, at: number, time: number): number {
    if (time < 0 || (this.accumulates && Number.isNaN(words[at + Own.Changes]))) return 0
    const period = words[at + Own.Period]
    return Math.min(period > 0 ? Math.floor(time / period) : Infinity, words[at + Own.Times] - 1)
  }

  locate(probe: Probe, at: number): Track | undefined {
    const { words } = probe
    const bodyAt = at + this.offsets[0]
    const pass = this.passAt(words, at, probe.time)
    words[at + Own.Shown] = pass
    probe.time -= this.startOf(words, at, pass)
    if (this.isBackward(pass)) probe.time = Math.max(words[bodyAt + Word.Length] - probe.time, AT_START)
    const track = locate(this.body, probe, bodyAt)
    if (!track) return undefined
    if (this.isBackward(pass)) probe.direction = -probe.direction
    if (this.accumulates && pass > 0) probe.shift += pass * words[at + Own.Changes + placeIn(this, probe)]
    return track
  }

  sinceTaking(probe: Probe, at: number, time: number, direction: number): number {
    const { words } = probe
    const bodyAt = at + this.offsets[0]
    const pass = this.passAt(words, at, time)
    const inPass = time - this.startOf(words, at, pass)
    const byBody = this.isBackward(pass)
      ? sinceTaking(this.body, probe, bodyAt, words[bodyAt + Word.Length] - inPass, -direction)
      : sinceTaking(this.body, probe, bodyAt, inPass, direction)
    // A turn takes all the fields, to rewind them.
    if (direction > 0) return pass > 0 ? Math.min(byBody, inPass) : byBody
    return pass < words[at + Own.Times] - 1 ? Math.min(byBody, words[at + Own.Period] - inPass) : byBody
  }
}

function onRepeatOf({ runtime: { tweens }, tween, inRepeat }: Playhead): Callback | undefined {
  return !inRepeat && tweens.is(tween, Flag.Listened) ? tweens.listeners.get(tween)?.onRepeat : undefined
}
