import { GRAINS_PER_SECOND, toGrains } from '../base/time'
import type { Runtime } from '../runtime/runtime'
import type { Clock } from '../state/clock'
import { Flag, State } from '../state/status'

/** Below this, a time is a thousand times finer than a grain. */
const EPOCH_LENGTH = 4096

/** About once an hour, sets a clock back to about 0 and every time on it likewise, so that precision does not fade. */
export function renewEpochs(runtime: Runtime): void {
  const { all, wall } = runtime.clocks
  if (isOld(wall) || all.some(isOld)) setBack(runtime)
}

function isOld({ now }: Clock): boolean {
  return now >= EPOCH_LENGTH
}

function setBack({ clocks, tweens, rows, outbox }: Runtime): void {
  const old = [clocks.wall, ...clocks.all].filter(isOld)
  const setBacks = new Map(old.map((clock) => [clock, Math.floor(clock.now)]))
  const wallGrains = (setBacks.get(clocks.wall) ?? 0) * GRAINS_PER_SECOND
  for (const [clock, seconds] of setBacks) {
    clock.epoch += seconds
    clock.now -= seconds
    clock.grains = toGrains(clock.now)
    clock.timers.reset()
  }
  clocks.follow()
  for (let slot = 1; slot <= tweens.used; slot++) {
    const seconds = tweens.state(slot) > State.Waiting ? (setBacks.get(clocks.of(slot)) ?? 0) : 0
    tweens.setStart(slot, tweens.start(slot) - seconds)
    tweens.dueAt[slot] -= seconds * GRAINS_PER_SECOND
    if (tweens.is(slot, Flag.Counted)) tweens.extras.lastCall[slot] -= wallGrains
  }
  for (let entry = 0; entry < outbox.count; entry++) outbox.time[entry] -= wallGrains
  for (const page of rows.pages) {
    const seconds = page && setBacks.get(page.batch.lane.clock)
    for (let row = 0; seconds && row < page.count; row++) page.timing[row * 2] -= seconds
  }
}
