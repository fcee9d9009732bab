import type { Field } from '../fields/field'
import { countPass, oweCall, passesMade } from '../tweens/counts'
import { quietUntil } from '../tweens/horizon'
import type { Callback } from '../tweens/outbox'
import { takeBack } from '../tweens/ownership'
import type { Playhead } from '../tweens/playhead'
import { Flag } from '../tweens/tween-table'
import { MOMENT } from '../world/time'
import { type ActionNode, Word } from './action'
import { Composite } from './composite'
import { locate, sinceTaking } from './locate'
import { beyond, POISED, type Probe } from './probe'
import { findTrack, settleFields } from './settle'
import { Shift } from './shift'

/** A pass and the gap after it. */
const PERIOD = 1
/** How many passes. Finishing cuts an endless repeat short here. */
const TIMES = 2
const PASS = 3
/** Whether the next cue is a turn to a pass. */
const BETWEEN = 4
/** 1 once its first pass is over, and so all its steps have their values. */
const TURNED = 5
/** If it accumulates: how far the first pass moved each field. NaN until that pass is over. */
const CHANGES = 6

enum Between {
  No = 0,
  Passes = 1,
  /** It turns to its first pass too, so that a repeat inside another can skip that. */
  BeforeFirst = 2,
}

/** Up to this many passes in a tick are simply played, which is cheaper than finding out how far to skip. */
const FEW = 16

/** After this many passes in a tick, a tween skips ahead even though another is using its fields. */
const PATIENCE = 10_000

export class Repeat extends Composite {
  readonly fixedLength: number

  constructor(
    private readonly body: ActionNode,
    gap: ActionNode,
    private readonly times: number,
    private readonly yoyo: boolean,
    private readonly accumulates: boolean,
  ) {
    super([body, gap], (fields) => CHANGES + (accumulates ? fields : 0))
    this.fixedLength = this.lengthWith(body.fixedLength, gap.fixedLength)
  }

  private lengthWith(pass: number, gap: number): number {
    if (this.times < Infinity) return this.times === 1 ? pass : (this.times - 1) * (pass + gap) + pass
    if (pass + gap !== 0) return Infinity
    throw new RangeError(
      'An endless repeat of no length would never end. Give it a duration, a gap or times.',
    )
  }

  protected arrange(words: Float64Array, at: number): void {
    const pass = words[at + this.offsets[0] + Word.Length]
    const gap = words[at + this.offsets[1] + Word.Length]
    words[at + Word.Length] = this.lengthWith(pass, gap)
    words[at + PERIOD] = pass + gap
    words[at + TURNED] = 0
    words[at + TIMES] = pass === Infinity ? 1 : this.times
    for (let word = CHANGES; word < this.offsets[0]; word++) words[at + word] = Number.NaN
  }

  override enter(head: Playhead, at: number): void {
    head.cue = Infinity
    if (this.fields.length === 0 && !this.hasCalls && !onRepeatOf(head)) return
    const hasPlayed = head.words[at + TURNED] === 1
    head.words[at + PASS] = this.passAt(head.words, at, (head.after - head.origin) * head.direction)
    const mayBeSkipped =
      hasPlayed && head.after === -Infinity && !this.isHeard(head) && passesMade(head) > FEW
    if (mayBeSkipped) this.awaitTurn(head, at, Between.BeforeFirst)
    else this.visitBody(head, at, true)
  }

  /** Whether the game would notice a pass that was left out. */
  private isHeard(head: Playhead): boolean {
    return !head.silent && (this.hasCalls || onRepeatOf(head) !== undefined)
  }

  override advance(head: Playhead, at: number): void {
    if (head.words[at + BETWEEN] !== Between.No) this.turn(head, at)
    else this.visitBody(head, at, false)
  }

  /** Enters or advances the body, in the frame of the present pass. */
  private visitBody(head: Playhead, at: number, entering: boolean): void {
    const { origin, direction, rest, inRepeat } = head
    const bodyAt = at + this.offsets[0]
    const pass = head.words[at + PASS]
    const period = head.words[at + PERIOD]
    if (pass > 0) head.origin += direction * pass * period
    if (this.isBackward(pass)) {
      head.origin += direction * head.words[bodyAt + Word.Length]
      head.direction = -direction
      head.rest = head.origin
    }
    const shift = this.accumulates && pass > 0 ? Shift.enter(head, this, at + CHANGES, at + PASS) : undefined
    head.inRepeat = true
    if (entering) this.body.enter(head, bodyAt)
    else this.body.advance(head, bodyAt)
    head.origin = origin
    head.direction = direction
    head.rest = rest
    head.inRepeat = inRepeat
    shift?.leave(head)

    const turns = head.cue === Infinity && pass + direction >= 0 && pass + direction < head.words[at + TIMES]
    if (turns) this.awaitTurn(head, at, Between.Passes)
    else head.words[at + BETWEEN] = Between.No
  }

  private awaitTurn(head: Playhead, at: number, between: Between): void {
    const { words, direction } = head
    const next = words[at + PASS] + (between === Between.Passes ? direction : 0)
    words[at + BETWEEN] = between
    head.cue = head.origin + direction * (direction > 0 ? next : next + 1) * words[at + PERIOD]
    // Going backwards, a repeat begins with a pass and not with a gap after it.
    if (between === Between.BeforeFirst && direction < 0) head.cue = head.origin - words[at + Word.Length]
    head.ending = false
  }

  private isBackward(pass: number): boolean {
    return this.yoyo && pass / 2 !== Math.floor(pass / 2)
  }

  /** Goes on to another pass. */
  private turn(head: Playhead, at: number): void {
    const { direction } = head
    const last = head.words[at + PASS]
    const isFirst = head.words[at + BETWEEN] === Between.BeforeFirst
    const isHeard = this.isHeard(head)
    const stops = head.reach === Infinity && head.words[at + TIMES] === Infinity
    if (this.accumulates && head.words[at + TURNED] === 0) this.learnChanges(head, at)
    head.words[at + TURNED] = 1
    head.words[at + PASS] = isFirst ? last : last + direction
    if (!isHeard && !stops && countPass(head) > FEW) this.skipPasses(head, at)
    const pass = head.words[at + PASS]
    head.time = head.origin + direction * (direction > 0 ? pass : pass + 1) * head.words[at + PERIOD]
    if (isFirst && pass === last) {
      this.visitBody(head, at, true)
      return
    }
    head.arrive()

    // Past 2^53 passes, numbers can no longer tell one from the next.
    if (stops || (pass === last && !isHeard)) {
      head.words[at + TIMES] = last + 1
      if (this.hasContests) settleFields(head, this.fields)
      head.cue = Infinity
      return
    }
    const onRepeat = isHeard && onRepeatOf(head)
    if (onRepeat) oweCall(head, onRepeat)
    if (head.untangle) head.untangle(head, this.fields)
    else this.rewindFields(head, at)
    this.visitBody(head, at, true)
  }

  /** Moves on to the last pass that is due, as far as nobody could tell that those before were left out. */
  private skipPasses(head: Playhead, at: number): void {
    const { origin, direction, words, clock, speed, isJumping } = head
    const period = words[at + PERIOD]
    const next = words[at + PASS]
    const begins = origin + direction * (direction > 0 ? next : next + 1) * period
    let reach = isJumping ? head.reach : (clock.now + MOMENT - head.start) * speed
    // Passes shorter than the clock can tell apart must be left behind, or more would be due for ever.
    const blur = Math.max((MOMENT / 100) * speed, (Math.abs(reach) + clock.now * speed) * 2 ** -48)
    if (period < blur) reach += 2 * blur
    if (reach - begins < period) return

    if (passesMade(head) < PATIENCE) {
      reach = Math.min(reach, head.horizon, isJumping ? Infinity : quietUntil(head, this.fields))
    }
    const skipped = period === 0 ? Infinity : Math.max(Math.floor((reach - begins) / period), 0)
    words[at + PASS] = Math.min(
      Math.max(next + direction * skipped, 0),
      words[at + TIMES] - 1,
      Number.MAX_VALUE,
    )
  }

  /** Puts the fields as the present pass finds them. */
  private rewindFields(head: Playhead, at: number): void {
    const { probe } = head
    const bodyAt = at + this.offsets[0]
    const length = head.words[bodyAt + Word.Length]
    const fromStart = this.isBackward(head.words[at + PASS]) !== head.direction > 0
    for (let i = 0; i < this.fields.length; i++) {
      const field = this.fields[i]
      const channel = head.channelOf(field)
      probe.time = fromStart ? POISED : length + beyond(length)
      const track = channel && findTrack(head, this.body, bodyAt, field)
      if (!channel || !track || !takeBack(head, channel)) continue
      head.findShift(field)
      head.shift += probe.shift
      if (this.accumulates) head.shift += head.words[at + PASS] * head.words[at + CHANGES + i]
      track.findValue(head, probe.at)
      head.write(channel)
    }
  }

  private learnChanges(head: Playhead, at: number): void {
    const { probe } = head
    const bodyAt = at + this.offsets[0]
    const length = head.words[bodyAt + Word.Length]
    for (let i = 0; i < this.fields.length; i++) {
      probe.time = POISED
      const first = findTrack(head, this.body, bodyAt, this.fields[i])
      const start = first ? head.words[probe.at + first.start] : 0
      probe.time = length + beyond(length)
      const last = findTrack(head, this.body, bodyAt, this.fields[i])
      head.shift = probe.shift
      last?.findValue(head, probe.at)
      head.words[at + CHANGES + i] = last ? head.value - start : 0
    }
  }

  /** The pass that `time` lies in or after. */
  private passAt(words: Float64Array, at: number, time: number): number {
    if (time < 0 || (this.accumulates && Number.isNaN(words[at + CHANGES]))) return 0
    const period = words[at + PERIOD]
    return Math.min(period > 0 ? Math.floor(time / period) : Infinity, words[at + TIMES] - 1)
  }

  locate(probe: Probe, at: number): boolean {
    const { words } = probe
    const bodyAt = at + this.offsets[0]
    const pass = this.passAt(words, at, probe.time)
    if (pass > 0) probe.time -= pass * words[at + PERIOD]
    if (this.isBackward(pass)) probe.time = Math.max(words[bodyAt + Word.Length] - probe.time, POISED)
    if (!locate(this.body, probe, bodyAt)) return false
    if (this.isBackward(pass)) probe.direction = -probe.direction
    if (this.accumulates && pass > 0)
      probe.shift += pass * words[at + CHANGES + this.placeOf(probe.field as Field)]
    return true
  }

  sinceTaking(probe: Probe, at: number, time: number, direction: number): number {
    const { words } = probe
    const bodyAt = at + this.offsets[0]
    const pass = this.passAt(words, at, time)
    const inPass = pass > 0 ? time - pass * words[at + PERIOD] : time
    const byBody = this.isBackward(pass)
      ? sinceTaking(this.body, probe, bodyAt, words[bodyAt + Word.Length] - inPass, -direction)
      : sinceTaking(this.body, probe, bodyAt, inPass, direction)
    // A turn takes all the fields, to rewind them.
    if (direction > 0) return pass > 0 ? Math.min(byBody, inPass) : byBody
    return pass < words[at + TIMES] - 1 ? Math.min(byBody, words[at + PERIOD] - inPass) : byBody
  }
}

function onRepeatOf({ runtime: { tweens }, tween, inRepeat }: Playhead): Callback | undefined {
  return !inRepeat && tweens.is(tween, Flag.Hooked) ? tweens.hooks.get(tween)?.onRepeat : undefined
}
