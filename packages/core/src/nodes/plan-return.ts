import { writersOf } from '../engine/ownership'
import type { Channel } from '../fields/channel'
import type { Playhead } from '../runtime/playhead'
import type { Track } from './track'

/** For a track that has just read a field, and is a `from` or may be played backwards. Sets a `from`'s goal, and notes where any other might come back to. */
export function planReturn(head: Playhead, track: Track, at: number, channel: Channel): void {
  const { runtime, slot, yoyo } = head
  const { mix } = runtime
  const isFrom = track.to === undefined

  const rival = writersOf(head, channel).at(0)
  if (rival === undefined) runtime.hooks.foreseeIdle(head, channel)
  else if (rival !== slot) runtime.tweens.actionOf(rival).foreseeRest?.(head, rival, channel, isFrom)

  const { words } = head
  if (isFrom) words[at + track.goal] = mix.goal
  const rest = rival !== slot && Number.isFinite(mix.goal) ? mix.goal : words[at + track.found]
  if (rest !== words[at + track.found]) {
    const { returns } = runtime
    returns.set(slot, (returns.get(slot) ?? new Map<number, number>()).set(at + track.found, rest))
  }
  if (yoyo === 0) return
  mix.goal = track.from === undefined ? rest : words[at + track.start]
  runtime.hooks.errandBegun(head, track.field, channel)
}
