import { MOMENT } from '../base/time'
import { countCall } from '../engine/callbacks'
import { type Between, Own } from '../nodes/repeat-words'
import { type ActionNode, type Opening, Word } from '../runtime/action-node'
import type { Playhead } from '../runtime/playhead'
import { nextTickAfter, presentOf } from './present'
import { Repeat } from './repeat-node'

function refuseToGoBack(): never {
  throw new TypeError(
    'A repeat that is fresh, or has a waitUntil or a spawn by speed in it, keeps only its present pass. It cannot be played backwards or sought back, but it can be restarted.',
  )
}

/**
 * A repeat whose passes may differ. It knows only the present one, and so goes forwards alone.
 * If it is fresh, its action is its third child too: words that stay as they were prepared, for each pass to start from.
 */
export class VaryingRepeat extends Repeat {
  constructor(
    body: ActionNode,
    gap: ActionNode,
    times: number,
    yoyo: boolean,
    accumulates: boolean,
    readonly isFresh: boolean,
  ) {
    super(body, gap, times, yoyo, accumulates, isFresh ? [body] : [])
    if (yoyo) body.checkGoesBack?.()
    this.checkGoesBack = refuseToGoBack
    this.varies = true
    this.isOpen ||= isFresh && this.hasLiveDurations
  }

  override measure(head: Playhead, at: number): void {
    this.measurePass(head, at)
    this.arrange(head.words, at)
  }

  private measurePass(head: Playhead, at: number): void {
    for (let i = 0; i < 2; i++)
      if (this.children[i].hasLiveDurations) this.children[i].measure(head, at + this.offsets[i])
  }

  override resize(words: Float64Array, at: number): void {
    const pass = words[at + this.offsets[0] + Word.Length]
    if (!this.isOpen) {
      super.resize(words, at)
      return
    }
    const isLast = words[at + Own.Pass] === this.times - 1
    const isUnread = Number.isNaN(pass) && this.times < Infinity
    words[at + Word.Length] = isLast || isUnread ? words[at + Own.Begin] + pass : Infinity
    words[at + Own.Period] = pass + words[at + this.offsets[1] + Word.Length]
    words[at + Own.Times] = this.times
  }

  override beginOf(_words: Float64Array, _at: number, child: number): number {
    return child < 2 ? 0 : Infinity
  }

  override listOpenings(words: Float64Array, own: Opening, all: Opening[]): void {
    this.body.listOpenings(words, { ...own, node: this.body, at: own.at + this.offsets[0] }, all)
  }

  protected override startOf(words: Float64Array, at: number, pass: number): number {
    const ahead = pass - words[at + Own.Pass]
    return ahead < 0 ? 0 : words[at + Own.Begin] + (ahead > 0 ? words[at + Own.Period] : 0)
  }

  protected override passAt(words: Float64Array, at: number, time: number): number {
    return time < 0 ? 0 : words[at + Own.Pass]
  }

  protected override isHeard(): boolean {
    return true
  }

  override enter(head: Playhead, at: number): void {
    if (head.after < head.origin && head.words[at + Own.Turned] === 1) {
      if (this.isFresh) this.renew(head, at)
      this.arrange(head.words, at)
      head.resizes++
    }
    super.enter(head, at)
  }

  /** In an endless one, a pass that took no time is followed by the next tick, and not by for ever more. */
  override awaitTurn(head: Playhead, at: number, between: Between): void {
    const { words, origin } = head
    if (this.times === Infinity && words[at + Own.Period] < MOMENT && head.reach !== Infinity)
      words[at + Own.Period] = Math.max(
        nextTickAfter(head, presentOf(head)) - origin - words[at + Own.Begin],
        MOMENT,
      )
    super.awaitTurn(head, at, between)
  }

  protected override turn(head: Playhead, at: number): void {
    const last = head.words[at + Own.Pass]
    const begins = this.startOf(head.words, at, last + 1)
    head.time = head.origin + begins
    head.setClockToCue()
    countCall(head)
    this.endPass(head, at)
    if (head.reach === Infinity && this.times === Infinity) {
      this.stop(head, at, last)
      return
    }
    const renews = this.isFresh && !this.isBackward(last + 1)
    head.words[at + Own.Pass] = last + 1
    head.words[at + Own.Begin] = begins
    if (renews) this.renew(head, at)
    this.resize(head.words, at)
    head.resizes++
    this.beginPass(head, at, !renews)
  }

  private renew(head: Playhead, at: number): void {
    const { runtime } = head
    const pattern = at + this.offsets[2]
    head.words.copyWithin(at + this.offsets[0], pattern, pattern + this.body.size)
    head.point(runtime, head.scope?.entity(head) ?? runtime.tweens.targetOf(head.slot))
    this.measurePass(head, at)
  }
}
