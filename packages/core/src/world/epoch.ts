import { Flag, State } from '../tweens/tween-table'
import { GRAINS_PER_SECOND } from './clock'
import type { Runtime } from './runtime'

/** Sets the clock back to about 0, and every stored time with it. This happens about once an hour. */
export function renewEpoch({ clock, tweens, timers, rows, outbox }: Runtime): void {
  const seconds = clock.renew()
  const grains = seconds * GRAINS_PER_SECOND
  for (let slot = 1; slot <= tweens.used; slot++) {
    if (tweens.state(slot) > State.Waiting) tweens.setStart(slot, tweens.start(slot) - seconds)
    if (tweens.is(slot, Flag.Counted)) tweens.extras.lastCall[slot] -= grains
  }
  timers.shift(grains)
  for (let entry = 0; entry < outbox.count; entry++) outbox.time[entry] -= grains
  for (const page of rows.pages) {
    for (let row = 0; page && row < page.count; row++) page.timing[row * 2] -= seconds
  }
}
