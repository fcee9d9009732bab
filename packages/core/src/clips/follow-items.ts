// Clips follow an array to the objects that the game swaps in, even those that have gone over to an object's own channels.
import { lose, priorityOf, writersAt } from '../engine/ownership'
import { type Channel, isSameNumber } from '../fields/channel'
import { newMark } from '../fields/claims'
import type { Runtime } from '../runtime/runtime'
import type { Share } from './blend'
import { blendOf, sharesAt } from './field-blend'
import { join, overlay } from './join'
import { isBase, leave } from './leave'
import { rewire } from './meet'
import { Route, type Voice } from './voice'

/** Between ticks. It may throw. */
export function followItems(voice: Voice): void {
  const { runtime, named } = voice
  const { parts } = voice.wiring.keyframes
  const { head } = runtime
  for (let part = 0; part < parts.length && voice.stage.rewired.has(voice); part++) {
    const { first } = parts[part]
    const channel = voice.wiring.channels[first] as Channel
    head.point(runtime, voice.eidOf(part))
    if (channel !== named[first] && !isSameNumber(channel, head, named[first] as Channel, head))
      goBack(voice, part)
  }
}

function goBack(voice: Voice, part: number): void {
  const { runtime, routes, wiring } = voice
  const { head } = runtime
  const { first, width } = wiring.keyframes.parts[part]
  const { isAdditive } = voice.node.playback
  const channels = voice.named.slice(first, first + width) as Channel[]
  const wasOn = routes[part] !== Route.None
  const blend = blendOf(voice)
  if (wasOn && !isAdditive)
    leave(
      blend,
      sharesAt((wiring.channels[first] as Channel).claims, head),
      (other) => other === voice,
      undefined,
    )
  voice.offsets?.get(part)?.remove()
  routes[part] = Route.None
  rewire({ voice, part }, channels)
  if (!wasOn) return

  loadShare({ voice, part })
  if (isAdditive) overlay(head, voice, part)
  else if (channels.every(({ claims }) => claims.get(head.index) === 0)) join(head, voice, part)
  else {
    // A step has started on the new object meanwhile.
    const mark = newMark()
    for (const { claims } of channels) claims.mark = mark
    lose(head, voice.slot, head.index, channels, mark)
  }
}

/** The clips that have come through an array join those of the same priority that were on its new object. */
export function meetAfterSwap(runtime: Runtime, channel: Channel, eid: number): void {
  const { head } = runtime
  head.point(runtime, eid)
  const shares = sharesAt(channel.claims, head)
  const priority = priorityOf(runtime, writersAt(head, channel))
  const other = shares.length > 0 ? channel.wayInUse(head) : channel
  if (other === channel || sharesAt(other.claims, head).length === 0) return
  if (priority !== priorityOf(runtime, writersAt(head, other))) return
  leave(blendOf(shares[0].voice), shares, () => true, undefined)
  for (const share of shares.filter(isBase)) {
    loadShare(share)
    join(head, share.voice, share.part)
  }
}

function loadShare({ voice, part }: Share): void {
  const { runtime } = voice
  const { head } = runtime
  head.loadTween(voice.tween)
  head.slot = voice.slot
  head.time = (head.clock.instant - head.start) * head.speed
  head.point(runtime, voice.eidOf(part))
}
