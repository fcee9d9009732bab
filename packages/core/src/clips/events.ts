import { invalid, isObject, isSeconds } from '../base/errors'
import { MOMENT } from '../base/time'
import { countCall, queueCallback } from '../engine/callbacks'
import { ActionNode, Word } from '../runtime/action-node'
import type { Play } from '../runtime/play-context'
import type { Playhead } from '../runtime/playhead'
import type { Callback } from '../state/outbox'
import { type ClipNode, isPlaced } from './clip-node'
import type { ClipOptions } from './clip-options'
import { Mode, type Playback } from './playback'
import { hasSay } from './say'

/** The word with the number of the next event, counted through all passes. Before the tween's start it is negative. */
export const NEXT = 1

export interface Event {
  /** In seconds of a cycle, which for a ping-pong is two passes. */
  readonly time: number
  /** Which of those it is in. */
  readonly pass: number
  readonly call: Callback
}

/** Checks a clip's events, and lists those of one cycle in order. */
export function readEvents({ keyframes, pass, mode }: Playback, events: ClipOptions['events'] = []): Event[] {
  if (!Array.isArray(events)) throw invalid('events', 'an array of { time, call }', events)
  const there = events.map((event, i): Event => {
    const { time, call } = isObject(event) ? event : { time: event, call: undefined }
    if (!isSeconds(time) || time > keyframes.duration + Math.max(MOMENT, keyframes.duration * 1e-7))
      throw invalid(`events[${i}].time`, `from 0 to the clip's ${keyframes.duration} seconds`, time)
    if (typeof call !== 'function') throw invalid(`events[${i}].call`, 'a function', call)
    return {
      time: time > 0 ? Math.min(time / keyframes.duration, 1) * pass : 0,
      pass: 0,
      call: call as Callback,
    }
  })
  there.sort((a, b) => a.time - b.time)
  if (mode !== Mode.PingPong) return there
  // One at an end is made once, though the passes on both sides of the turn cross it.
  const back = there.filter(({ time }) => time >= MOMENT && pass - time >= MOMENT).reverse()
  return [...there, ...back.map(({ time, call }) => ({ time: 2 * pass - time, pass: 1, call }))]
}

/** A clip's calls. It plays beside the clip, whose words lie just before its own. */
export class Events extends ActionNode {
  readonly fixedLength: number

  constructor(
    private readonly clip: ClipNode,
    private readonly events: readonly Event[],
  ) {
    super()
    this.fixedLength = clip.fixedLength
    this.wrapping = clip.wrapping
    this.hasCalls = true
    this.size = NEXT + 1
  }

  prepare(play: Play, at: number): void {
    play.runtime.arena.words[at + Word.Length] = this.fixedLength
  }

  override enter(head: Playhead, at: number): void {
    const { direction } = head
    const { wrapping } = head.runtime.tweens.actionOf(head.tween)
    // As with a call, one that the tween is placed at, or turns round at, is not crossed again.
    if (isPlaced(head)) this.awaitAfter(head, at, Math.max(head.after, head.time + MOMENT))
    else if (direction > 0 && wrapping) this.await(head, at, 0)
    else this.awaitAfter(head, at, wrapping ? head.time - MOMENT : head.after)
    // A loop that starts at its end does not first cross the start of a pass beyond.
    while (direction < 0 && wrapping && !isPlaced(head) && head.cue < Infinity && this.passOf(head, at) > 0) {
      if (head.cue > head.time + MOMENT) break
      this.await(head, at, head.words[at + NEXT] - 1)
    }
  }

  override advance(head: Playhead, at: number): void {
    const next = head.words[at + NEXT]
    // A seek goes back as far as the start, and so not into the pass that ends there.
    const isPastSeek = head.reach < Infinity && head.direction < 0 && next < 0
    if (isPastSeek || (head.reach === Infinity && this.isPastFinish(head, at))) {
      head.cue = Infinity
      return
    }
    head.time = this.cueOf(head, next)
    head.setClockToCue()
    if (!head.silent) {
      countCall(head)
      if (hasSay(head, this.clip, at - this.clip.size)) queueCallback(head, this.eventOf(next).call)
    }
    if (head.silent && head.reach < Infinity) this.awaitAfter(head, at, Math.max(head.reach, head.time))
    else this.await(head, at, next + head.direction)
  }

  /** Makes the event with a number the next. */
  await(head: Playhead, at: number, next: number): void {
    const repeats = this.clip.playback.mode >= Mode.Loop
    const wraps = repeats && head.runtime.tweens.actionOf(head.tween).wrapping
    const exists = (next >= 0 || wraps) && (next < this.events.length || repeats)
    head.words[at + NEXT] = next
    head.cue = exists ? this.cueOf(head, next) : Infinity
    head.ending = false
  }

  /** Finds the first event after a time of the playhead's. */
  private awaitAfter(head: Playhead, at: number, after: number): void {
    const { origin, direction } = head
    const { mode, cycle } = this.clip.playback
    const { length } = this.events
    const wraps = head.runtime.tweens.actionOf(head.tween).wrapping
    let cycles = mode < Mode.Loop ? 0 : Math.floor(((after - origin) * direction) / cycle) - direction
    if (!wraps && direction > 0) cycles = Math.max(cycles, 0)
    const first = cycles * length + (direction > 0 ? 0 : length - 1)
    // It is within three cycles, unless there have been more than numbers can tell apart.
    for (let i = 0; i <= 3 * length && Number.isSafeInteger(first); i++) {
      this.await(head, at, first + direction * i)
      if (head.cue > after) return
    }
    head.cue = Infinity
  }

  /** An endless clip that is finished ends with its present pass. */
  private isPastFinish(head: Playhead, at: number): boolean {
    if (this.clip.playback.mode < Mode.Loop) return false
    const passes = this.clip.passesToFinish(head)
    return head.direction > 0 ? this.passOf(head, at) >= passes : this.passOf(head, at) < -passes
  }

  private passOf(head: Playhead, at: number): number {
    const next = head.words[at + NEXT]
    const cycles = Math.floor(next / this.events.length)
    return cycles * (this.clip.playback.mode === Mode.PingPong ? 2 : 1) + this.eventOf(next).pass
  }

  private cueOf({ origin, direction }: Playhead, count: number): number {
    const cycles = Math.floor(count / this.events.length)
    return origin + direction * (cycles * this.clip.playback.cycle + this.eventOf(count).time)
  }

  private eventOf(count: number): Event {
    const { length } = this.events
    return this.events[((count % length) + length) % length]
  }
}
