// How a voice gets into the blends of its fields, and out of them at its end.

import { findPresentTrack } from '../actions/settle'
import { applyTurn } from '../actions/turns'
import { ROUNDING } from '../base/time'
import { takeOver } from '../engine/ownership'
import { readField } from '../engine/read-field'
import type { Channel } from '../fields/channel'
import { Placing, type Playhead } from '../runtime/playhead'
import { Blend, blendAt, blended, type Share } from './blend'
import { ClipTrack } from './clip-track'
import type { Voice } from './voice'

function tracksOf({ node }: Voice, part: number): ClipTrack[] {
  const { first, width } = node.playback.keyframes.parts[part]
  return node.tracks.slice(first, first + width)
}

/** Whether a part has a target that its tween has not lost, and unless `isCertain`, that no step of it has taken. */
export function mayJoin(head: Playhead, voice: Voice, part: number, isCertain: boolean): boolean {
  return tracksOf(voice, part).every(({ field, part: { first } }) => {
    if (!voice.channels[first] || !head.channelOf(field)) return false
    return isCertain || (findPresentTrack(head, field) ?? voice.node.tracks[0]) instanceof ClipTrack
  })
}

/** Puts a part of a voice into the blend of its fields, which takes them from any step. */
export function join(head: Playhead, voice: Voice, place: number): void {
  const { runtime } = head
  const part = voice.node.playback.keyframes.parts[place]
  const channels = voice.channelsOf(part)
  const tracks = tracksOf(voice, place)
  head.point(runtime, voice.eids[part.first])
  head.step = voice.at
  let blend = blendAt(channels[0].claims, head.index)
  if (
    blend?.channels.length !== part.width ||
    blend.channels.some(({ claims }, i) => claims !== channels[i].claims)
  )
    blend = undefined

  for (const [i, track] of tracks.entries()) {
    if (!track.isRead(head.words, voice.at)) {
      if (!blend) readField(head, channels[i])
      const found = blend ? blend.rest.values[blend.rest.at + i] : head.value
      head.words[voice.at + track.found] = Number.isFinite(found) ? found : voice.values[part.first + i]
    }
    voice.rests[part.first + i] = head.words[voice.at + track.found] + (voice.shifts?.[part.first + i] ?? 0)
  }
  const turn = voice.turns?.[place]
  if (turn) applyTurn(turn, voice.rests, part.first)
  if (head.isVoid) return
  if (!blend) {
    for (const [i, channel] of channels.entries()) head.channels[i] = channel
    takeOver(head, channels.length)
    blend = new Blend(runtime, channels, voice.accessTo(part), {
      values: voice.rests,
      at: part.first,
      stride: 0,
    })
  }
  blend.add(voice, place)
}

/** Writes the blends that a voice has just joined, and remembers how it first began. */
export function writeStart(head: Playhead, voice: Voice): void {
  if (head.placing === Placing.Turn) return
  for (const [part, blend] of voice.blends.entries()) {
    if (!blend) continue
    blend.sample(head)
    blend.write(head)
    if (voice.direction > 0) remember(voice, part, (track) => track.start)
  }
}

/** Writes a voice's exact last values. Those that end at the same moment leave with it, so that their blend stays. */
export function land(head: Playhead, voice: Voice): void {
  head.step = voice.at
  for (const [part, blend] of voice.blends.entries()) {
    if (!blend) continue
    blend.sample(head)
    blend.write(head)
    const gone = blend.remove(
      ({ voice: other }) => other === voice || endsToo(head, other) || isInSpaceOf(voice, other),
      true,
    )
    for (const share of gone) if (share.voice.direction > 0) rememberEnd(share, blend)
    if (voice.direction < 0 && blend.shares.length === 0) giveBack(head, voice, part)
  }
}

function isInSpaceOf({ node: { sync }, at }: Voice, other: Voice): boolean {
  return sync !== undefined && at - sync.offset === other.at - (other.node.sync?.offset ?? Number.NaN)
}

function endsToo({ runtime, tween }: Playhead, voice: Voice): boolean {
  return voice.isEnding && (voice.tween === tween || runtime.clockOf(voice.tween).pace > 0)
}

/** Going backwards it gives back what it found, unless the pass comes to rest right here. */
function giveBack(head: Playhead, voice: Voice, part: number): void {
  if (Math.abs(head.origin - head.rest) < ROUNDING) return
  for (const [i, track] of tracksOf(voice, part).entries()) {
    head.probe.time = -Infinity
    head.findShift(track.field)
    track.findValue(head, voice.at)
    head.write(voice.channels[track.part.first + i] as Channel)
  }
}

/** Stores the last blend in a word of each of a part's tracks, the first time alone. */
function remember(voice: Voice, part: number, wordOf: (track: ClipTrack) => number): boolean {
  const { words } = voice.runtime.arena
  const tracks = tracksOf(voice, part)
  if (voice.turns?.[part] || !Number.isNaN(words[voice.at + wordOf(tracks[0])])) return false
  for (const [i, track] of tracks.entries()) {
    words[voice.at + wordOf(track)] = blended[i] - (voice.shifts?.[track.part.first + i] ?? 0)
  }
  return true
}

function rememberEnd({ voice, part }: Share, blend: Blend): void {
  const { words } = voice.runtime.arena
  if (!remember(voice, part, (track) => track.goal)) return
  const heir = blend.shares.find(({ voice: other, at: first }) => {
    return other.slot === voice.slot && Number.isNaN(words[other.at + other.node.tracks[first].goal])
  })
  for (const [i, track] of heir ? tracksOf(voice, part).entries() : []) {
    const { voice: other, at: first } = heir as Share
    words[voice.at + track.heir] = other.at + other.node.tracks[first + i].found
  }
}
