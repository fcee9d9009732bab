import type { TweenWorld } from '../base/tween-world'
import { runtimeOf } from '../engine/runtime-of'
import { slotOf } from '../state/handles'
import { Voices } from './voices'

/**
 * How far a tween's clip is through its keys, from 0 to 1, in whichever pass. Of several that are playing it takes the
 * heaviest. 0 while none is, and NaN once the tween has ended.
 *
 * @example
 * const isLeftFootDown = getClipProgress(world, walking) < 0.5
 */
export function getClipProgress(world: TweenWorld, handle: number): number {
  const { tweens, features } = runtimeOf(world)
  const slot = slotOf(tweens, handle)
  if (slot === 0) return Number.NaN
  const all = features.get(Voices)?.of(slot) ?? []
  // A single pose has no progress of its own.
  const moving = all.filter(({ node }) => node.playback.keyframes.duration > 0)
  const voices = moving.length > 0 ? moving : all
  return voices.length > 0
    ? voices.reduce((most, voice) => (voice.weight > most.weight ? voice : most)).progress
    : 0
}
