// The phase of a blend space, and its events. When those come depends on a point that may move in any tick, so they
// are no cues: the ones that a tick has passed are made after it, with the times that they had.
import { MOMENT, toGrains } from '../base/time'
import { countCall, queueCallback } from '../engine/callbacks'
import type { ClipNode } from './clip-node'
import type { Event } from './events'
import { hasSay } from './say'
import type { Voice } from './voice'

/** A space's words in its tween's block. */
export enum SpaceWord {
  X = 1,
  Y = 2,
  /** It has made `Phase` passes `Since` seconds after its start, and makes `Rate` more in each. */
  Since = 3,
  Phase = 4,
  /** The phase up to which its events have been made. */
  Heard = 5,
  /** This and the shares follow from the point. */
  Rate = 6,
  Shares = 7,
}

export function phaseAt(words: Float64Array, at: number, time: number): number {
  return words[at + SpaceWord.Phase] + (time - words[at + SpaceWord.Since]) * words[at + SpaceWord.Rate]
}

interface Loops {
  readonly points: readonly { readonly events: readonly Event[] }[]
  readonly members: readonly (ClipNode & { readonly offset: number })[]
}

/** Makes the heaviest clip's events up to the present instant. Throws if a tick has too many. */
export function makeDueEvents(voice: Voice, at: number, { points, members }: Loops): void {
  voice.locate(undefined)
  const { runtime, direction, time: present, tween } = voice
  const { words } = runtime.arena
  const rate = words[at + SpaceWord.Rate]
  const phase = phaseAt(words, at, present)
  // Both are negated going backwards, so that they rise.
  const from = words[at + SpaceWord.Heard] * direction
  const to = phase * direction + MOMENT * rate
  const { pace } = runtime.clockOf(tween)
  if (!(to > from && rate * pace > 0)) return
  words[at + SpaceWord.Heard] = to * direction
  let leader = 0
  for (let i = 1; i < points.length; i++)
    if (words[at + SpaceWord.Shares + i] > words[at + SpaceWord.Shares + leader]) leader = i
  const { events } = points[leader]
  const member = members[leader]

  // An event at the very end of a pass lies at the start of the next.
  for (let pass = Math.floor(from) - 1; events.length > 0 && pass <= to && pass + 1 > pass; pass++) {
    for (let i = 0; i < events.length; i++) {
      const { time, call } = events[direction > 0 ? i : events.length - 1 - i]
      const share = time / member.playback.pass || 0
      const due = pass + (direction > 0 ? share : 1 - share)
      // Playing on from its start, it has not come out of a pass before.
      const isBeforeStart = direction > 0 && pass === -1 && Math.abs(from) < 2 * MOMENT * rate
      if (due <= from || due > to || isBeforeStart) continue
      post(voice, member, at + member.offset, call, (phase * direction - due) / rate)
    }
  }
}

/** @param ago In the tween's own time. */
function post(voice: Voice, clip: ClipNode, at: number, call: Event['call'], ago: number): void {
  voice.locate(undefined)
  const { runtime, tween, time: present, origin, direction } = voice
  const { outbox, tweens } = runtime
  const reader = voice.reader()
  reader.time = origin + present * direction - ago
  countCall(reader)
  if (!hasSay(reader, clip, at)) return
  const entry = outbox.count
  queueCallback(reader, call)
  const seconds = Math.max(ago, 0) / tweens.speedOf(tween) / runtime.clockOf(tween).pace
  if (outbox.count > entry) outbox.time[entry] -= toGrains(seconds)
}
