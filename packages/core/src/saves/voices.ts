// The clips that a tween is playing, and the blends that they are in.
import type { Blend } from '../clips/blend'
import type { ClipNode } from '../clips/clip-node'
import type { ClipTrack } from '../clips/clip-track'
import { join } from '../clips/join'
import { link } from '../clips/link'
import { Offset } from '../clips/offset'
import { ENTRY } from '../clips/sides'
import { byRank, Voice } from '../clips/voice'
import { Voices, voicesOf } from '../clips/voices'
import { type Arrival, type LoadedTween, reorder } from './arrival'
import type { Saved } from './format'
import type { Layout, Part } from './parts'
import type { Saving } from './streams'

export function saveVoices(saving: Saving, slot: number, layout: Layout): Saved<'VOICE'>[] {
  const { features, tweens } = saving.runtime
  return (features.find(Voices)?.of(slot) ?? []).map((voice) => {
    const clip = layout.partAt(voice.at - tweens.block(slot))
    const { parts } = voice.node.playback.keyframes
    const blends = voice.blends.flatMap((blend, i) =>
      blend ? { move: clip.moves[parts[i].first], ...saveShare(blend, voice) } : [],
    )
    const offsets = voice.offsets.map((offset) => ({
      move: clip.moves[offset.part.first],
      place: offset.cell.adders.indexOf(offset),
      side: [],
      blend: undefined,
    }))
    return {
      clip,
      lastWeight: voice.values[voice.channels.length],
      ceiling: voice.ceiling,
      hasChanged: voice.isDirty,
      isSettled: voice.ensemble !== undefined,
      shares: [...blends, ...offsets],
    }
  })
}

function saveShare({ shares, sides, rest, channels }: Blend, voice: Voice): Omit<Saved<'SHARE'>, 'move'> {
  const place = shares.findIndex((share) => share.voice === voice)
  const entryAt = (index: number): number[] => sides?.slice(1 + index * ENTRY, 1 + (index + 1) * ENTRY) ?? []
  const values = [...rest.values.subarray(rest.at, rest.at + channels.length)]
  const tangle = (sides?.[0] ?? 0) as 0
  return { place, side: entryAt(place), blend: { rest: values, tangle, side: entryAt(shares.length) } }
}

const savedByTween = /* @__PURE__ */ new WeakMap<LoadedTween, Map<Part, Saved<'VOICE'>>>()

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
  const voice = new Voice(voices, head, node, tween.block + part.at, link(runtime, head, node.playback, true))
  if (saved.ceiling >= 0) voice.ceiling = saved.ceiling
  voices.list(voice)
  voices.sample(voice, undefined)
  for (const share of saved.shares) {
    const { part: fields, place } = share.move.track as ClipTrack
    if (share.move.part !== part || !voice.channels[fields.first] || voice.blends[place]) continue
    if (node.playback.isAdditive) {
      voice.offsets.push(new Offset(head, voice, fields))
      places.set(voice.offsets[voice.offsets.length - 1], share.place)
    } else {
      join(head, voice, place)
      noteShare(arrival, voice, place, share)
    }
  }
  head.point(runtime, root)
  arrival.last.push(() => {
    voice.isDirty = saved.hasChanged
    voice.values[voice.channels.length] = saved.lastWeight
    // A batch keeps the weight up to date, and not the copy among the values.
    if (!saved.isSettled) voice.weight = saved.lastWeight
  })
  if (saved.isSettled) places.set(voice, 0)
}

const savedByShare = /* @__PURE__ */ new WeakMap<object, Saved<'SHARE'>>()

function noteShare(arrival: Arrival, voice: Voice, part: number, saved: Saved<'SHARE'>): void {
  const blend = voice.blends[part]
  const share = blend?.shares.find((each) => each.voice === voice)
  if (!blend || !share) return
  arrival.places.set(share, saved.place)
  savedByShare.set(share, saved)
  if (blend.shares.length === 1) arrival.last.push(() => restoreBlend(arrival, blend, saved))
}

/** One that a tween of this world is in too stays as it is. */
function restoreBlend(arrival: Arrival, blend: Blend, { blend: saved }: Saved<'SHARE'>): void {
  const shares = [...blend.shares]
  if (saved?.rest.length !== blend.channels.length || !reorder(arrival, shares)) return
  blend.shares = shares.sort((a, b) => byRank(a.voice, b.voice))
  blend.rest = { values: Float64Array.from(saved.rest), at: 0, stride: 0 }
  const sides = [
    saved.tangle,
    ...shares.flatMap((share) => savedByShare.get(share)?.side ?? []),
    ...saved.side,
  ]
  if (blend.sides?.length === sides.length) Object.assign(blend.sides, sides)
}

/** A voice's times are rounded otherwise in a batch, so those that were in one go into one. */
export function settleVoices({ runtime, places }: Arrival): void {
  if (places.size > 0) runtime.features.find(Voices)?.formEnsembles((voice) => places.has(voice))
}
