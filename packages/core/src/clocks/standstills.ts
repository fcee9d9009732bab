import type { Runtime } from '../runtime/runtime'
import { ownClockOf } from '../state/clocks'
import type { Feature } from '../state/features'
import { slotOf } from '../state/handles'

/** Lists the tweens that wait for a clock. In use once a clock of the world may stand still. */
export class Standstills implements Feature {
  constructor(private readonly runtime: Runtime) {}

  /** On a clock that stands still, no timer that is out of date comes up to be ignored. */
  beforeTick(): void {
    const { tweens, clocks } = this.runtime
    for (let i = 0; i < clocks.all.length; i++) {
      const { pace, timers } = clocks.all[i]
      if (pace > 0 || timers.due.count <= tweens.taken * 2) continue
      timers.due.count = 0
      timers.reset()
    }
  }

  tweenWaits(slot: number): void {
    const { tweens, clocks } = this.runtime
    const clock = ownClockOf(clocks, slot)
    if (!clock.standsStill) return
    clock.waiting ??= new Set()
    const { waiting } = clock
    // A game may play and cancel any number while a clock stands still.
    if (waiting.size > tweens.taken * 2)
      for (const handle of waiting) if (slotOf(tweens, handle) === 0) waiting.delete(handle)
    waiting.add(tweens.handleOf(slot))
  }
}
