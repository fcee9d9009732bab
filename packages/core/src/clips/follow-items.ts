// A clip that has gone over to an object's own channels still follows its array, if the game swaps the object there.
import { lose } from '../engine/ownership'
import { type Channel, isSameNumber } from '../fields/channel'
import { newMark } from '../fields/claims'
import { blendOf, sharesAt } from './field-blend'
import { join, overlay } from './join'
import { leave } from './leave'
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
  const { runtime, tween, routes, wiring } = voice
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

  head.loadTween(tween)
  head.slot = voice.slot
  head.time = (head.clock.instant - head.start) * head.speed
  head.point(runtime, voice.eidOf(part))
  if (isAdditive) overlay(head, voice, part)
  else if (channels.every(({ claims }) => claims.get(head.index) === 0)) join(head, voice, part)
  else {
    // A step has started on the new object meanwhile.
    const mark = newMark()
    for (const { claims } of channels) claims.mark = mark
    lose(head, voice.slot, head.index, channels, mark)
  }
}
