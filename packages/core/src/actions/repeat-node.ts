import type { Field } from '../fields/field'
import { countPass } from '../tweens/counts'
import { quietUntil } from '../tweens/horizon'
import { takeBack } from '../tweens/ownership'
import type { Playhead, Shifter } from '../tweens/playhead'
import { MOMENT } from '../world/clock'
import { type ActionNode, Word } from './action'
import { Composite } from './composite'
import { beyond, POISED, type Probe } from './probe'
import { findStep, settleFields } from './settle'

/** A pass and the gap after it. */
const PERIOD = 1
/** How many passes. Finishing cuts an endless repeat short here. */
const TIMES = 2
const PASS = 3
/** 1 when the pass is over, and the next cue is the turn to another. */
const BETWEEN = 4
/** If it accumulates: how far the first pass moved each field. NaN until that pass is over. */
const CHANGES = 5

/** After this many passes in a tick, a tween skips ahead even though another is using its fields. */
const PATIENCE = 10_000

export class Repeat extends Composite implements Shifter {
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
    words[at + TIMES] = pass === Infinity ? 1 : this.times
    for (let word = CHANGES; word < this.offsets[0]; word++) words[at + word] = Number.NaN
  }

  override enter(head: Playhead, at: number): void {
    head.cue = Infinity
    if (this.fields.length === 0 && !this.hasCalls) return
    head.words[at + PASS] = head.direction > 0 ? 0 : head.words[at + TIMES] - 1
    this.visitBody(head, at, true)
  }

  override advance(head: Playhead, at: number): void {
    if (head.words[at + BETWEEN] === 1) this.turn(head, at)
    else this.visitBody(head, at, false)
  }

  /** Enters or advances the body, in the frame of the present pass. */
  private visitBody(head: Playhead, at: number, entering: boolean): void {
    const { origin, direction, rest, shifterCount } = head
    const bodyAt = at + this.offsets[0]
    const pass = head.words[at + PASS]
    const period = head.words[at + PERIOD]
    if (pass > 0) head.origin += direction * pass * period
    if (this.isBackward(pass)) {
      head.origin += direction * head.words[bodyAt + Word.Length]
      head.direction = -direction
      head.rest = head.origin
    }
    if (this.accumulates && pass > 0) head.pushShifter(this, at)
    if (entering) this.body.enter(head, bodyAt)
    else this.body.advance(head, bodyAt)
    head.origin = origin
    head.direction = direction
    head.rest = rest
    head.popShifters(shifterCount)

    const turns = head.cue === Infinity && pass + direction >= 0 && pass + direction < head.words[at + TIMES]
    head.words[at + BETWEEN] = turns ? 1 : 0
    if (!turns) return
    head.cue = origin + direction * (direction > 0 ? pass + 1 : pass) * period
    head.ending = false
  }

  private isBackward(pass: number): boolean {
    return this.yoyo && pass / 2 !== Math.floor(pass / 2)
  }

  /** Goes on to another pass. */
  private turn(head: Playhead, at: number): void {
    const { direction } = head
    const last = head.words[at + PASS]
    const stops = head.finishing && head.words[at + TIMES] === Infinity
    if (this.accumulates && Number.isNaN(head.words[at + CHANGES])) this.learnChanges(head, at)
    head.words[at + PASS] = last + direction
    if (!this.hasCalls && !stops) this.skipPasses(head, at)
    const pass = head.words[at + PASS]
    head.time = head.origin + direction * (direction > 0 ? pass : pass + 1) * head.words[at + PERIOD]
    head.arrive()

    // Past 2^53 passes, numbers can no longer tell one from the next.
    if (stops || (pass === last && !this.hasCalls)) {
      head.words[at + TIMES] = last + 1
      if (this.hasContests) settleFields(head, this.fields)
      head.cue = Infinity
      return
    }
    if (head.untangle) head.untangle(head, this.fields)
    else this.rewindFields(head, at)
    this.visitBody(head, at, true)
  }

  /** Moves on to the last pass that is due, as far as nobody could tell that those before were left out. */
  private skipPasses(head: Playhead, at: number): void {
    const { origin, direction, words, finishing } = head
    const { clock, tweens } = head.runtime
    const period = words[at + PERIOD]
    const next = words[at + PASS]
    const begins = origin + direction * (direction > 0 ? next : next + 1) * period
    let reach = finishing ? Infinity : clock.now + MOMENT - tweens.start(head.slot)
    // Passes shorter than the clock can tell apart must be left behind, or more would be due for ever.
    const blur = Math.max(MOMENT / 100, (Math.abs(reach) + clock.now) * 2 ** -48)
    if (period < blur) reach += 2 * blur
    if (reach - begins < period) return

    if (countPass(head) < PATIENCE) {
      reach = Math.min(reach, head.horizon, finishing ? Infinity : quietUntil(head, this.fields))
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
      const step = channel && findStep(head, this.body, bodyAt, field)
      if (!channel || !step || !takeBack(head, channel)) continue
      head.findShift(field)
      head.shift += probe.shift
      if (this.accumulates) this.addShift(head, at, field)
      step.findValue(head, probe.at, step.trackOf(probe))
      channel.write(head)
    }
  }

  private learnChanges(head: Playhead, at: number): void {
    const { probe } = head
    const bodyAt = at + this.offsets[0]
    const length = head.words[bodyAt + Word.Length]
    for (let i = 0; i < this.fields.length; i++) {
      let change = 0
      probe.time = POISED
      const first = findStep(head, this.body, bodyAt, this.fields[i])
      const start = first ? head.words[probe.at + first.trackOf(probe).start] : 0
      probe.time = length + beyond(length)
      const last = findStep(head, this.body, bodyAt, this.fields[i])
      if (last) {
        head.shift = probe.shift
        last.findValue(head, probe.at, last.trackOf(probe))
        change = head.value - start
      }
      head.words[at + CHANGES + i] = change
    }
  }

  addShift(head: Playhead, at: number, field: Field): void {
    head.shift += head.words[at + PASS] * head.words[at + CHANGES + this.placeOf(field)]
  }

  /** The pass that `time` lies in or after. */
  private passAt({ words }: Probe, at: number, time: number): number {
    if (time < 0 || (this.accumulates && Number.isNaN(words[at + CHANGES]))) return 0
    const period = words[at + PERIOD]
    return Math.min(period > 0 ? Math.floor(time / period) : Infinity, words[at + TIMES] - 1)
  }

  override locate(probe: Probe, at: number): boolean {
    const { words } = probe
    const bodyAt = at + this.offsets[0]
    const pass = this.passAt(probe, at, probe.time)
    if (pass > 0) probe.time -= pass * words[at + PERIOD]
    if (this.isBackward(pass)) probe.time = Math.max(words[bodyAt + Word.Length] - probe.time, POISED)
    if (!this.body.locate(probe, bodyAt)) return false
    if (this.isBackward(pass)) probe.direction = -probe.direction
    if (this.accumulates && pass > 0)
      probe.shift += pass * words[at + CHANGES + this.placeOf(probe.field as Field)]
    return true
  }

  override sinceTaking(probe: Probe, at: number, time: number, direction: number): number {
    const { words } = probe
    const bodyAt = at + this.offsets[0]
    const pass = this.passAt(probe, at, time)
    const inPass = pass > 0 ? time - pass * words[at + PERIOD] : time
    const byBody = this.isBackward(pass)
      ? this.body.sinceTaking(probe, bodyAt, words[bodyAt + Word.Length] - inPass, -direction)
      : this.body.sinceTaking(probe, bodyAt, inPass, direction)
    // A turn takes all the fields, to rewind them.
    if (direction > 0) return pass > 0 ? Math.min(byBody, inPass) : byBody
    return pass < words[at + TIMES] - 1 ? Math.min(byBody, words[at + PERIOD] - inPass) : byBody
  }
}
