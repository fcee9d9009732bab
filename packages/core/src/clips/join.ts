// How a voice gets onto its fields.

import { findPresentTrack } from '../actions/settle'
import { applyTurn } from '../actions/turns'
import { takeOver, yields } from '../engine/ownership'
import { readField } from '../engine/read-field'
import type { Channel } from '../fields/channel'
import { Cursor } from '../keys/cursor'
import { samplePart } from '../keys/keyframes'
import { share, sharedOf } from '../mixing/shared-field'
import type { Playhead } from '../runtime/playhead'
import { Flag } from '../state/status'
import { Change, type Share } from './blend'
import { ClipTrack } from './clip-track'
import { blendOf, type FieldBlend, sharesAt } from './field-blend'
import { isBase } from './leave'
import { meet } from './meet'
import { Offset } from './offset'
import { Mode } from './playback'
import { addEntry } from './sides'
import { setSides } from './tangles'
import { byRank, Route, type Voice } from './voice'

const rest = /* @__PURE__ */ new Float64Array(4)
const UNKNOWN = /* @__PURE__ */ new Float64Array(4).fill(Number.NaN)

/** Whether a part has a target that its tween has not lost, and unless `isCertain`, that no step of it has taken. */
export function mayJoin(head: Playhead, { wiring, node }: Voice, part: number, isCertain: boolean): boolean {
  const { runtime, slot, scope } = head
  const { first, width } = wiring.keyframes.parts[part]
  if (!wiring.channels[first]) return false
  if (isCertain && !runtime.tweens.is(slot, Flag.Losing)) return true
  return node.tracks.slice(first, first + width).every(({ field }) => {
    if (runtime.hasLost(slot, scope?.wrap(field) ?? field)) return false
    return isCertain || (findPresentTrack(head, field) ?? node.tracks[0]) instanceof ClipTrack
  })
}

/** Whether a part meets a tween of a higher priority. Its own has then lost the fields. */
export function isOutranked(head: Playhead, voice: Voice, part: number): boolean {
  if (head.runtime.tweens.priority.length === 0) return false
  head.point(head.runtime, voice.eidOf(part))
  return yields(head, voice.wiring.channelsOf(voice.wiring.keyframes.parts[part]))
}

/** Points the playhead at a part's entity, and gives the clips that blend on just those fields. */
function peersOf(head: Playhead, voice: Voice, part: number, channels: readonly Channel[]): Share[] {
  head.point(head.runtime, voice.eidOf(part))
  const shares = sharesAt(channels[0].claims, head)
  if (shares.length === 0) return shares
  const { wiring } = shares[0].voice
  const { first, width } = wiring.keyframes.parts[shares[0].part]
  let isSame = width === channels.length
  for (let k = 0; isSame && k < width; k++) isSame = channels[k].claims === wiring.channels[first + k]?.claims
  return isSame ? shares : []
}

/** Puts a part of a voice into the blend of its fields, which takes them from any step. */
export function join(head: Playhead, voice: Voice, part: number): void {
  meet(head, { voice, part })
  const keyed = voice.wiring.keyframes.parts[part]
  const channels = voice.wiring.channelsOf(keyed)
  const peers = peersOf(head, voice, part, channels)
  head.step = voice.at
  findRest(head, voice, part, channels, peers[0])
  if (head.isVoid) return
  voice.writeRests(keyed.first, keyed.width, rest, 0)
  if (peers.length === 0) occupy(head, voice, part, channels)
  else {
    const sides = peers[0].voice.sides?.get(peers[0].part)
    if (sides) addEntry(sides, peers.filter((peer) => isBase(peer) && byRank(peer.voice, voice) < 0).length)
    setSides(voice, part, sides)
    merge(peers[0].voice, voice)
    enter(voice, part)
  }
}

/** Lays a part of an additive clip on the clips that have its fields, or else on a cell. */
export function overlay(head: Playhead, voice: Voice, part: number): void {
  meet(head, { voice, part })
  const [peer] = peersOf(head, voice, part, voice.wiring.channelsOf(voice.wiring.keyframes.parts[part]))
  if (peer) {
    merge(peer.voice, voice)
    enter(voice, part)
  } else blendOf(new Offset(voice, part).voice).outdate(Change.Lineup)
}

function enter(voice: Voice, part: number): void {
  voice.routes[part] = Route.Blended
  blendOf(voice).outdate(Change.Lineup)
}

/** Notes what the tween finds in a part's fields, the first time alone, and puts their rest values in `rest`. */
function findRest(
  head: Playhead,
  voice: Voice,
  part: number,
  channels: readonly Channel[],
  peer: Share | undefined,
): void {
  const { node, at, shifts, turns } = voice
  const { first, width } = voice.wiring.keyframes.parts[part]
  peer?.voice.readRests(peer.voice.wiring.keyframes.parts[peer.part].first, width, rest, 0)
  for (let k = 0; k < width; k++) {
    const word = at + node.tracks[first + k].found
    if (!Number.isNaN(head.words[word])) continue
    if (peer) head.value = rest[k]
    else readField(head, channels[k])
    if (!Number.isFinite(head.value)) head.value = ownPose(voice, part)[k]
    head.words[word] = head.value
  }
  if (peer) return
  for (let k = 0; k < width; k++) rest[k] = head.words[at + node.tracks[first + k].found]
  for (let k = 0; shifts && k < width; k++) rest[k] += shifts[first + k]
  if (turns?.[part]) applyTurn(turns[part], rest, 0)
}

/** Stands in for fields that hold no number. */
function ownPose({ node: { playback }, progress }: Voice, part: number): Float64Array {
  const [cursor, pose] = [new Cursor(), new Float64Array(4)]
  cursor.count = 1
  cursor.times[0] = progress * playback.keyframes.duration
  samplePart(playback.keyframes.parts[part], playback.mode === Mode.Loop, cursor, pose, 0)
  return pose
}

/** Takes fields that no clip blends on. Additive clips that lay on a cell there come into the blend. */
function occupy(head: Playhead, voice: Voice, part: number, channels: readonly Channel[]): void {
  const { runtime, index } = head
  for (let k = 0; k < channels.length; k++) head.channels[k] = channels[k]
  takeOver(head, channels.length)
  for (const channel of channels) share(runtime, channel).blends.set(index, blendOf(voice))
  enter(voice, part)
  const cell = sharedOf(channels[0].claims)?.cells.get(index)
  if (
    cell?.channels.length !== channels.length ||
    cell.channels.some(({ claims }, k) => claims !== channels[k].claims)
  )
    return
  for (const offset of cell.adders.filter((adder) => adder instanceof Offset)) {
    offset.remove()
    offset.voice.writeRests(
      offset.voice.wiring.keyframes.parts[offset.part].first,
      channels.length,
      UNKNOWN,
      0,
    )
    merge(voice, offset.voice)
    enter(offset.voice, offset.part)
  }
}

/** Makes one blend of those of two voices. */
function merge(one: Voice, other: Voice): void {
  if (one.blend === other.blend) return
  const [kept, spent] = [blendOf(one), blendOf(other)].sort((a, b) => b.voices.length - a.voices.length)
  kept.voices = [...kept.voices, ...spent.voices].sort(byRank)
  for (const voice of spent.voices) moveTo(kept, voice)
  spent.voices = []
  spent.outdate(Change.Lineup)
  kept.outdate(Change.Lineup)
}

function moveTo(blend: FieldBlend, voice: Voice): void {
  const { wiring, routes, runtime } = voice
  voice.blend = blend
  for (const [part, keyed] of wiring.keyframes.parts.entries()) {
    if (routes[part] !== Route.Blended) continue
    const index = voice.eidOf(part) & runtime.ecs.indexMask
    for (const { claims } of wiring.channelsOf(keyed)) sharedOf(claims)?.blends.set(index, blend)
  }
}
