import type { TweenWorld } from '../base/tween-world'
import { cancel } from '../engine/end'
import { finish } from '../engine/move'
import { runtimeOf } from '../engine/runtime-of'
import { ownClockOf } from '../state/clocks'
import { Flag } from '../state/status'

/**
 * Cancels a clock's tweens, and frees its name. A cross-fade that goes by it is over at once.
 *
 * @example
 * addClock(world, 'level 1')
 * removeClock(world, 'level 1')
 */
export function removeClock(world: TweenWorld, name: string): void {
  const runtime = runtimeOf(world)
  const { clocks, tweens, settings } = runtime
  const clock = clocks.named(name)
  if (clock === clocks.main) throw new TypeError("The clock 'default' cannot be removed.")
  runtime.perform(() => {
    const slots: number[] = []
    for (let slot = 1; slot <= tweens.used; slot++)
      if (tweens.isLive(slot) && ownClockOf(clocks, slot) === clock) slots.push(slot)
    // Last first, so that none that waits in a queue gets its turn.
    for (const slot of tweens.inOrderMade(slots).reverse()) {
      const isAlarm = tweens.is(slot, Flag.Child) && !tweens.is(slot, Flag.Targeted)
      if (isAlarm) finish(runtime, slot)
      else cancel(runtime, slot)
    }
    clock.isPaused = true
    clock.pace = 0
    for (const timers of clocks.pending) if (timers === clock.timers) clocks.pending.delete(timers)
    clocks.byName.delete(name)
    settings.installers.delete(name)
  })
}
