import { invalid, isSeconds, SECONDS } from '../base/errors'
import type { TweenWorld } from '../base/tween-world'
import { type Handles, performOnEach, slotsOf } from '../control/select'
import { runtimeOf } from '../engine/runtime-of'
import { ownClockOf } from '../state/clocks'
import { Outcome } from '../state/status'
import { checkWeight } from './clip-node'
import { fadeOut, openFader, refreshVoices } from './fade'

/**
 * Sets the weight of a tween's clips, at once or evenly over some seconds. False if the tween had ended.
 *
 * @example
 * setClipWeight(world, walking, 1 - haste)
 * setClipWeight(world, running, haste)
 */
export function setClipWeight(world: TweenWorld, handle: Handles, weight: number, seconds = 0): boolean {
  const runtime = runtimeOf(world)
  const slots = slotsOf(runtime, handle)
  if (typeof weight !== 'number') throw invalid('weight', 'a number', weight)
  checkWeight(weight)
  if (!isSeconds(seconds)) throw invalid('seconds', SECONDS, seconds)
  return performOnEach(runtime, slots, (_, slot) => {
    if (!runtime.tweens.isLive(slot)) return
    openFader(runtime, slot).setWeight(ownClockOf(runtime.clocks, slot), weight, seconds)
    refreshVoices(runtime, slot, false)
  })
}

/**
 * Takes the weight of a tween's clips down to 0 over some seconds, and then cancels it. False if it had ended.
 *
 * @example
 * fadeOutClip(world, waving, 0.3)
 */
export function fadeOutClip(world: TweenWorld, handle: Handles, seconds: number): boolean {
  const runtime = runtimeOf(world)
  const slots = slotsOf(runtime, handle)
  if (!isSeconds(seconds)) throw invalid('seconds', SECONDS, seconds)
  return performOnEach(runtime, slots, (_, slot) => {
    if (runtime.tweens.isLive(slot))
      fadeOut(runtime, slot, ownClockOf(runtime.clocks, slot), seconds, Outcome.Cancelled)
  })
}
