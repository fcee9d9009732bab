import { invalid, isSeconds, SECONDS } from '../base/errors'
import type { TweenWorld } from '../base/tween-world'
import { queueCallback } from '../engine/callbacks'
import { crossCue, crossDueCues, Gait } from '../engine/move'
import { findSwaps } from '../engine/swaps'
import { isDue } from '../engine/timing'
import type { Runtime } from '../runtime/runtime'
import type { Clock } from '../state/clock'
import type { Callback } from '../state/outbox'
import { Flag, State } from '../state/status'
import { enterSystem } from './enter'
import { renewEpochs } from './epoch'
import { AHEAD, lookAhead } from './look-ahead'

/** A longer tick would overflow when counted in grains. */
const LONGEST_TICK = 1e200

/**
 * The first system. Advances the clocks by `dt` seconds, ends what is due and starts what is next.
 *
 * @example
 * promotionSystem(world, 1 / 60)
 */
export function promotionSystem<W extends TweenWorld>(world: W, dt: number): W {
  promote(enterSystem(world), dt, undefined)
  return world
}

/** @param only The one clock to advance, or undefined for all that are not stepped by hand. */
export function promote(runtime: Runtime, dt: number, only: Clock | undefined): void {
  if (!isSeconds(dt) || dt > LONGEST_TICK) throw invalid('dt', SECONDS, dt)
  runtime.hooks.beforeTick()
  if (runtime.channels.items.byClaims.size > 0) runtime.perform(findSwaps)
  runtime.clocks.advance(dt, only)
  runtime.ticks++
  runtime.surplusCalls = 0
  runtime.rows.closeHoles()
  runtime.stale = true
  runtime.perform(crossAllDueCues)
  if (runtime.updating.size > 0) queueUpdates(runtime)
  renewEpochs(runtime)
}

/** Crosses every due cue of every tween, in order of time. */
function crossAllDueCues(runtime: Runtime): void {
  const { tweens, clocks, deferred } = runtime
  const { made } = tweens
  let setAside: number[] | undefined
  for (let i = 0; i < clocks.all.length; i++)
    if (clocks.all[i].pace > 0) crossLoneCues(runtime, clocks.all[i])

  for (let timers = clocks.earliest(); timers; timers = clocks.earliest()) {
    const slot = timers.due.pop()
    // An end sorts early, so it may not be due yet. And a tween that a source has played waits, or it
    // could play another in its turn for ever.
    if (!isDue(tweens, slot, clocks.of(slot)) || tweens.serial(slot) > made) {
      setAside ??= []
      setAside.push(slot)
      continue
    }
    if (crossCue(runtime, slot, Gait.Careful)) timers.schedule(slot)
    if (deferred.length > 0) runtime.catchUp()
  }
  if (setAside) for (const slot of setAside) clocks.timersOf(slot).schedule(slot)
}

/**
 * Nobody can tell in what order the cues of a tween are crossed if it has its entity to itself and runs none
 * of the game's code. Taking those in the order of their slots, and not of time, spares many cache misses.
 * The rest are left to come up in order.
 */
function crossLoneCues(runtime: Runtime, clock: Clock): void {
  const { tweens, entityTweens } = runtime
  const { timers } = clock
  const count = timers.collect()
  const { ready } = timers.soon
  for (let i = 0; i < count; i++) {
    if (i % AHEAD === 0) lookAhead(runtime, i, count, ready)
    const slot = ready[i]
    if (!timers.isDue(slot)) continue
    if (tweens.actionOf(slot).runsGameCode || !entityTweens.isAlone(slot)) timers.enqueue(slot)
    else crossDueCues(runtime, slot, clock)
  }
}

function queueUpdates(runtime: Runtime): void {
  const { tweens, head } = runtime
  for (const slot of runtime.updating) {
    const state = tweens.state(slot)
    const plays = (state === State.Playing || state === State.Closing) && !tweens.is(slot, Flag.Resting)
    if (!plays || runtime.clockOf(slot).pace === 0) continue
    head.tween = slot
    queueCallback(head, tweens.listeners.get(slot)?.onUpdate as Callback)
  }
}
