import { invalid, isSeconds, SECONDS } from '../errors'
import { crossCue } from '../tweens/move'
import { isDue } from '../tweens/timing'
import { GRAINS_PER_MOMENT, toGrains } from '../world/clock'
import { renewEpoch } from '../world/epoch'
import type { Runtime } from '../world/runtime'
import type { TweenWorld } from '../world/tween-world'
import { enterSystem } from './enter'

/** A longer tick would overflow when counted in grains. */
const LONGEST_TICK = 1e280

/**
 * The first system. Advances the clock by `dt` seconds, ends what is due and starts what is next.
 *
 * @example
 * promotionSystem(world, 1 / 60)
 */
export function promotionSystem<W extends TweenWorld>(world: W, dt: number): W {
  const runtime = enterSystem(world)
  if (!isSeconds(dt) || dt > LONGEST_TICK) throw invalid('dt', SECONDS, dt)
  runtime.clock.advance(dt)
  runtime.stale = true
  runtime.perform(crossDueCues)
  if (runtime.clock.isOld) renewEpoch(runtime)
  return world
}

/** Crosses every due cue of every tween, in order of time. */
function crossDueCues(runtime: Runtime): void {
  const { timers, tweens, deferred } = runtime
  const { made } = tweens
  let setAside: [slot: number, key: number][] | undefined
  timers.limit = toGrains(runtime.clock.now) + GRAINS_PER_MOMENT

  for (let slot = timers.next(); slot !== 0; slot = timers.next()) {
    // An end sorts early, so it may not be due yet. And a tween that a source has played waits, or it
    // could play another in its turn for ever.
    if (!isDue(runtime, slot) || tweens.serial(slot) > made) {
      setAside ??= []
      setAside.push([slot, timers.key])
      continue
    }
    if (crossCue(runtime, slot, false)) timers.set(slot)
    if (deferred.length > 0) runtime.catchUp()
  }

  if (setAside === undefined) return
  for (const [slot, key] of setAside) {
    timers.key = key
    if (tweens.isLive(slot) && timers.keys[slot] === Infinity) timers.set(slot)
  }
}
