import { invalid } from '../base/errors'
import type { TweenFunction } from '../base/tween-world'
import { OPEN, Span } from '../nodes/span'
import { type Action, Word } from '../runtime/action-node'
import type { Play } from '../runtime/play-context'
import type { Playhead } from '../runtime/playhead'
import { nextTickAfter, presentOf } from './present'

/** Its word for the time at which it ends if the condition holds when it is next asked. NaN before it has started. */
export const ASKED = 1

/** It has a cue at its start, and then one at the beginning of each tick. */
export class Until extends Span {
  constructor(readonly condition: TweenFunction<unknown>) {
    super(OPEN)
    this.size = ASKED + 1
    this.varies = this.runsGameCode = true
  }

  override prepare(play: Play, at: number): void {
    super.prepare(play, at)
    play.runtime.arena.words[at + ASKED] = Number.NaN
  }

  /** Going backwards, it is a wait of as long as it took. */
  override enter(head: Playhead, at: number): void {
    const { origin, direction, after, words } = head
    words[at + ASKED] = Number.NaN
    head.cue = direction > 0 && origin > after ? origin : Infinity
    head.ending = false
    if (direction > 0 && origin <= after && origin + words[at + Word.Length] > after)
      this.goOn(head, at, head.time)
  }

  override advance(head: Playhead, at: number): void {
    const { origin, runtime, isJumping } = head
    const asked = head.words[at + ASKED]
    const hasStarted = !Number.isNaN(asked)
    head.time = hasStarted ? origin + asked : origin
    head.setClockToCue()
    head.cue = Infinity
    // A jump passes it as it went the last time.
    if (isJumping && head.words[at + Word.Length] < Infinity) return
    head.point(runtime, head.scope?.entity(head) ?? runtime.tweens.targetOf(head.slot))
    if (isJumping ? head.reach === Infinity : hasStarted && head.ask(this.condition))
      resize(head, at, head.time - origin)
    else this.goOn(head, at, presentOf(head))
  }

  private goOn(head: Playhead, at: number, time: number): void {
    head.words[at + ASKED] = Math.max(time - head.origin, 0)
    resize(head, at, Infinity)
    this.await(head, at)
  }

  /** Finds its next cue once it has started. */
  await(head: Playhead, at: number): void {
    head.cue = nextTickAfter(head, head.origin + head.words[at + ASKED])
    head.ending = false
  }
}

function resize(head: Playhead, at: number, length: number): void {
  if (head.words[at + Word.Length] !== length) head.resizes++
  head.words[at + Word.Length] = length
}

/**
 * Lasts until `condition(world, eid, data)` is true. That is asked at the beginning of each later tick, as a source is.
 *
 * @example
 * sequence(windUp, waitUntil((world, eid) => Position.y[eid] <= 0), recover)
 */
export function waitUntil(condition: TweenFunction<unknown>): Action {
  if (typeof condition !== 'function') throw invalid('condition', 'a function', condition)
  return new Until(condition)
}
