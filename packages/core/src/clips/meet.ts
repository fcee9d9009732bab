// Clips blend by sharing a channel. Those that reach an object by different ways go over to the object's own.
import { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import { ownChannelOf } from '../fields/member-field'
import { share, sharedOf } from '../mixing/shared-field'
import type { Playhead } from '../runtime/playhead'
import { Change, type Share } from './blend'
import { blendOf, sharesAt } from './field-blend'
import { Offset } from './offset'
import { Route } from './voice'
import { Wiring } from './wiring'

/** For a part that is about to join the clips on its fields. */
export function meet(head: Playhead, newcomer: Share): void {
  const { voice, part } = newcomer
  const channel = voice.wiring.channels[voice.wiring.keyframes.parts[part].first] as Channel
  head.point(head.runtime, voice.eidOf(part))
  const way = channel.wayInUse(head)
  const others: Share[] = way === channel ? [] : sharesAt(way.claims, head)
  // Additive clips that lie on a cell will come into its blend.
  const adders = voice.node.playback.isAdditive
    ? undefined
    : sharedOf(way.claims)?.cells.get(head.index)?.adders
  const offsets = adders?.filter((adder) => adder instanceof Offset)
  const isApart = (offset: Offset): boolean =>
    !offset.voice.wiring.knows(channel) ||
    (!channel.claims.isCommon && offset.voice.eidOf(offset.part) !== voice.eidOf(part))
  if (others.length > 0 || offsets?.some(isApart))
    for (const each of [...others, ...(offsets ?? []), newcomer]) goOver(each)
}

function goOver({ voice, part }: Share): void {
  const { runtime, wiring } = voice
  const access = new Access()
  access.point(runtime, voice.eidOf(part))
  const formers = wiring.channelsOf(wiring.keyframes.parts[part])
  const channels = formers.map((former) => ownChannelOf(runtime, former, access))
  for (const [k, own] of channels.entries()) {
    const { claims } = formers[k]
    if (voice.routes[part] !== Route.Blended || claims === own.claims) continue
    share(runtime, own).blends.set(access.index, blendOf(voice))
    // The first of several clips takes the blend over for them all.
    sharedOf(claims)?.handOver(access.index, access, own)
    sharedOf(claims)?.blends.delete(access.index)
    sharedOf(claims)?.detachIfUnused()
  }
  rewire({ voice, part }, channels)
  voice.stage.rewired.add(voice)
}

/** Gives a part other channels, and changes nothing on its fields. */
export function rewire({ voice, part }: Share, own: readonly Channel[]): void {
  const { keyframes, channels, targets, factors } = voice.wiring
  const all = [...channels]
  all.splice(keyframes.parts[part].first, own.length, ...own)
  voice.wiring = new Wiring(keyframes, all, targets, factors)
  blendOf(voice).outdate(Change.Lineup)
}
