import type { Runtime } from '../runtime/runtime'
import { type Clocks, ownClockOf } from '../state/clocks'
import { Flag } from '../state/status'

/** The time that a tween's fades go by: that of its own clock, at its owner's speed. */
export function fadeTimeOf(clocks: Clocks, slot: number): number {
  const { tweens } = clocks
  const { epoch, instant } = ownClockOf(clocks, slot)
  return (
    (epoch + instant) * tweens.scaleOf(slot) + (tweens.is(slot, Flag.Scaled) ? tweens.scaling.lag[slot] : 0)
  )
}

/** A fade goes by its tween's clock and its owner's speed, and so moves even at a speed of 0. */
export function fadeTimeMoves({ tweens, clocks }: Runtime, slot: number): boolean {
  return tweens.scaleOf(slot) > 0 && !ownClockOf(clocks, slot).standsStill
}
