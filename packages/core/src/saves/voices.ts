// The clips that a tween is playing, and how they blend.
import type { Share } from '../clips/blend'
import { Change } from '../clips/blend'
import type { ClipNode } from '../clips/clip-node'
import type { ClipTrack } from '../clips/clip-track'
import { sharesOf } from '../clips/ends'
import { blendOf } from '../clips/field-blend'
import { join, overlay } from '../clips/join'
import { isBase } from '../clips/leave'
import { link } from '../clips/link'
import { ENTRY } from '../clips/sides'
import { setSides } from '../clips/tangles'
import { Route, type Voice } from '../clips/voice'
import { Voices, voicesOf } from '../clips/voices'
import type { Part as Keyed } from '../keys/keyframes'
import type { Arrival, LoadedTween } from './arrival'
import type { Saved } from './format'
import type { Layout, Part } from './parts'
import type { Saving } from './streams'

type SavedShare = Saved<'SHARE'>

export function saveVoices(saving: Saving, slot: number, layout: Layout): Saved<'VOICE'>[] {
  const { features, tweens } = saving.runtime
  return (features.get(Voices)?.of(slot) ?? []).map((voice) => {
    const clip = layout.partAt(voice.at - tweens.block(slot))
    const moveOf = (part: number): SavedShare['move'] => clip.moves[voice.wiring.keyframes.parts[part].first]
    const blended = Array.from(sharesOf(voice), ([part, shares]) => ({
      move: moveOf(part),
      place: 0,
      ...saveBlended({ voice, part }, shares.filter(isBase)),
    }))
    const offsets = Array.from(voice.offsets ?? [], ([part, offset]) => ({
      move: moveOf(part),
      place: offset.cell.adders.indexOf(offset),
      rest: [],
      tangle: undefined,
    }))
    return {
      clip,
      lastWeight: voice.shownWeight,
      hasChanged: voice.isDirty,
      ceiling: voice.ceiling,
      shares: [...blended, ...offsets],
    }
  })
}

function saveBlended({ voice, part }: Share, bases: readonly Share[]): Pick<SavedShare, 'rest' | 'tangle'> {
  const { first, width } = voice.wiring.keyframes.parts[part]
  const rest = new Float64Array(width)
  voice.readRests(first, width, rest, 0)
  const { words } = voice.runtime.arena
  const isAsFound = rest.every((value, k) => value === words[voice.at + voice.node.tracks[first + k].found])
  const sides = voice.sides?.get(part)
  const entryAt = (place: number): number[] => sides?.slice(1 + place * ENTRY, 1 + (place + 1) * ENTRY) ?? []
  const own = entryAt(bases.findIndex((base) => base.voice === voice))
  return {
    rest: isAsFound || !rest.every(Number.isFinite) ? [] : [...rest],
    tangle: sides && { state: sides[0] as 1, side: own, restSide: entryAt(bases.length) },
  }
}

const savedByTween = /* @__PURE__ */ new WeakMap<LoadedTween, Map<Part, Saved<'VOICE'>>>()
const savedByVoice = /* @__PURE__ */ new WeakMap<Arrival, Map<Voice, Map<number, SavedShare>>>()

/** Makes the voice of a clip that is playing, in the playhead's frame. It writes nothing. */
export function resumeVoice(arrival: Arrival, tween: LoadedTween, part: Part): void {
  const { runtime, places } = arrival
  const { head } = runtime
  const node = part.node as ClipNode
  const voices = voicesOf(runtime)
  if (!savedByTween.has(tween))
    savedByTween.set(tween, new Map(tween.more?.voices.map((each) => [each.clip, each])))
  const saved = savedByTween.get(tween)?.get(part)
  if (!saved) return
  const root = node.pointAtRoot(head)
  const voice = node.makeVoice(head, tween.block + part.at, link(runtime, head, node.playback, true))
  const byPart = new Map<number, SavedShare>()
  const rests: [Keyed, readonly number[]][] = []
  if (saved.ceiling >= 0) voice.ceiling = saved.ceiling
  voices.list(voice)
  voice.locate(undefined)
  voice.tryWeigh()
  for (const share of saved.shares) {
    const { part: keyed, place } = share.move.track as ClipTrack
    if (share.move.part !== part || !voice.wiring.channels[keyed.first] || voice.routes[place] !== Route.None)
      continue
    if (node.playback.isAdditive) overlay(head, voice, place)
    else join(head, voice, place)
    const offset = voice.offsets?.get(place)
    if (offset) places.set(offset, share.place)
    if (node.playback.isAdditive && share.rest.length === keyed.width) rests.push([keyed, share.rest])
    byPart.set(place, share)
  }
  if (voice.offsets) blendOf(voice).sampleOffsets(voice)
  head.point(runtime, root)
  const loaded = savedByVoice.get(arrival) ?? new Map<Voice, Map<number, SavedShare>>()
  savedByVoice.set(arrival, loaded.set(voice, byPart))
  arrival.last.push(() => {
    for (const [{ first, width }, values] of rests) voice.writeRests(first, width, values, 0)
    voice.isDirty = saved.hasChanged
    voice.shownWeight = saved.lastWeight >= 0 ? saved.lastWeight : Number.NaN
    for (const [, shares] of sharesOf(voice))
      if (shares[0].voice === voice) restoreBlended(shares.filter(isBase), loaded)
  })
}

/** A field that a tween of this world blends on too stays as it is. */
function restoreBlended(
  bases: readonly Share[],
  loaded: ReadonlyMap<Voice, ReadonlyMap<number, SavedShare>>,
): void {
  const saved = bases.flatMap(({ voice, part }) => loaded.get(voice)?.get(part) ?? [])
  if (saved.length < bases.length) return
  const { voice: lead, part: leadPart } = bases[0]
  const { first, width } = lead.wiring.keyframes.parts[leadPart]
  const found = lead.node.tracks
    .slice(first, first + width)
    .map((track) => lead.runtime.arena.words[lead.at + track.found])
  const [{ rest, tangle }] = saved
  const sides = tangle && [
    tangle.state,
    ...saved.flatMap((share) => share.tangle?.side ?? []),
    ...tangle.restSide,
  ]
  const isWhole = width === 4 && sides?.length === 1 + (bases.length + 1) * ENTRY
  for (const { voice, part } of bases) {
    voice.writeRests(voice.wiring.keyframes.parts[part].first, width, rest.length === width ? rest : found, 0)
    setSides(voice, part, isWhole ? sides : undefined)
  }
  if (isWhole) blendOf(lead).outdate(Change.Lineup)
}
