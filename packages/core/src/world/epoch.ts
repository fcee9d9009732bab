import { Flag, State } from '../tweens/status'
import type { Clock } from './clock'
import type { Runtime } from './runtime'
import { GRAINS_PER_SECOND } from './time'

/** Below this, a time is a thousand times finer than a grain. */
const EPOCH_LENGTH = 4096

/** About once an hour, sets a clock back to about 0 and every time on it likewise, so that precision does not fade. */
export function renewEpoch(runtime: Runtime, clock: Clock): void {
  if (clock.now < EPOCH_LENGTH) return
  const { tweens, rows, outbox } = runtime
  const seconds = Math.floor(clock.now)
  const grains = seconds * GRAINS_PER_SECOND
  const wallGrains = clock === runtime.wall ? grains : 0
  clock.epoch += seconds
  clock.now -= seconds
  clock.instant = clock.now
  clock.timers.shift(grains)
  for (let slot = 1; slot <= tweens.used; slot++) {
    const isOnClock = tweens.state(slot) > State.Waiting && runtime.clockOf(slot) === clock
    if (isOnClock) tweens.setStart(slot, tweens.start(slot) - seconds)
    if (tweens.is(slot, Flag.Counted)) tweens.extras.lastCall[slot] -= wallGrains
  }
  for (let entry = 0; entry < outbox.count; entry++) outbox.time[entry] -= wallGrains
  for (const page of rows.pages) {
    if (page?.batch.lane.clock !== clock) continue
    for (let row = 0; row < page.count; row++) page.timing[row * 2] -= seconds
  }
}
