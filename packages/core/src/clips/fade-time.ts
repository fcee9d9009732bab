import type { Clocks } from '../state/clocks'
import { Flag } from '../state/status'

/** The time that a tween's fades go by: that of its own clock, at its owner's speed. */
export function fadeTimeOf(clocks: Clocks, slot: number): number {
  const { tweens } = clocks
  const { epoch, instant } = clocks.ownOf(slot)
  return (
    (epoch + instant) * tweens.scaleOf(slot) + (tweens.is(slot, Flag.Scaled) ? tweens.scaling.lag[slot] : 0)
  )
}
