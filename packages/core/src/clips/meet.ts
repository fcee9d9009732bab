// Clips blend by sharing a channel. Those that reach an object by different ways go over to the object's own.
import { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import { memberOf } from '../fields/member-field'
import { share, sharedOf } from '../mixing/shared-field'
import type { Playhead } from '../runtime/playhead'
import { Change, type Share } from './blend'
import { blendOf, sharesAt } from './field-blend'
import { Route } from './voice'
import { Wiring } from './wiring'

/** For a part that is about to join the clips on its fields. */
export function meet(head: Playhead, newcomer: Share): void {
  const { voice, part } = newcomer
  const channel = voice.wiring.channels[voice.wiring.keyframes.parts[part].first] as Channel
  head.point(head.runtime, voice.eidOf(part))
  const way = channel.wayInUse(head)
  const shares = way === channel ? [] : sharesAt(way.claims, head)
  if (shares.length > 0) for (const each of [...shares, newcomer]) rewire(each)
}

function rewire({ voice, part }: Share): void {
  const { runtime, wiring } = voice
  const { first, width } = wiring.keyframes.parts[part]
  const channels = [...wiring.channels]
  const access = new Access()
  access.point(runtime, voice.eidOf(part))
  for (let field = first; field < first + width; field++) {
    const former = channels[field] as Channel
    const key = former.keyAt(access)
    if (former.claims.isCommon || typeof key !== 'string') continue
    const own = memberOf(former.baseAt(access), key).channel(runtime)
    channels[field] = own
    if (voice.routes[part] !== Route.Blended) continue
    share(runtime, own).blends.set(access.index, blendOf(voice))
    sharedOf(former.claims)?.blends.delete(access.index)
    sharedOf(former.claims)?.handOver(access.index, access, own)
    sharedOf(former.claims)?.detachIfUnused()
  }
  voice.wiring = new Wiring(wiring.keyframes, channels, wiring.targets, wiring.factors)
  blendOf(voice).outdate(Change.Lineup)
}
