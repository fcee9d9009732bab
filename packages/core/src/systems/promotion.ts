import type { Step } from '../actions/step'
import { invalid, isSeconds, SECONDS } from '../errors'
import { oweCall } from '../tweens/counts'
import { crossCue, crossDueCues, Gait } from '../tweens/move'
import type { Callback } from '../tweens/outbox'
import { endPlain } from '../tweens/plain-tween'
import { Flag, State } from '../tweens/status'
import { isDue } from '../tweens/timing'
import type { Clock } from '../world/clock'
import { renewEpoch } from '../world/epoch'
import type { Runtime } from '../world/runtime'
import type { TweenWorld } from '../world/tween-world'
import { enterSystem } from './enter'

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
  runtime.gates?.poll()
  runtime.wall.advance(dt)
  runtime.clocks?.advance(dt, only)
  runtime.ticks++
  runtime.surplusCalls = 0
  runtime.rows.closeHoles()
  runtime.stale = true
  runtime.perform(crossAllDueCues)
  if (runtime.updating.size > 0) oweUpdates(runtime)
  renewEpoch(runtime, runtime.wall)
  runtime.clocks?.renewEpochs()
}

/** Crosses every due cue of every tween, in order of time. */
function crossAllDueCues(runtime: Runtime): void {
  const { tweens, deferred } = runtime
  const { made } = tweens
  let setAside: number[] | undefined
  if (runtime.clocks) runtime.clocks.open(crossIfAlone)
  else runtime.clock.timers.open(crossIfAlone)

  for (;;) {
    const timers = (runtime.clocks ? runtime.clocks.earliest() : runtime.clock)?.timers
    if (!timers?.hasDue()) break
    const slot = timers.next()
    // An end sorts early, so it may not be due yet. And a tween that a source has played waits, or it
    // could play another in its turn for ever.
    if (!isDue(runtime, slot) || tweens.serial(slot) > made) {
      setAside ??= []
      setAside.push(slot)
      continue
    }
    if (crossCue(runtime, slot, Gait.Careful)) timers.set(slot)
    if (deferred.length > 0) runtime.catchUp()
  }

  if (setAside === undefined) return
  for (const slot of setAside) {
    const { timers } = runtime.clockOf(slot)
    timers.key = timers.keys[slot]
    timers.set(slot)
  }
}

/**
 * Nobody can tell in what order the cues of a tween are crossed if it has its entity to itself and runs none
 * of the game's code. Taking those in the order of their slots, and not of time, spares many cache misses.
 */
function crossIfAlone(runtime: Runtime, slot: number): boolean {
  const action = runtime.tweens.actionOf(slot)
  if (action.runsGameCode || !runtime.homes.isAlone(slot)) return false
  if (!(action.isPlain && endPlain(runtime, slot, action as Step))) crossDueCues(runtime, slot)
  return true
}

function oweUpdates(runtime: Runtime): void {
  const { tweens, head } = runtime
  for (const slot of runtime.updating) {
    const state = tweens.state(slot)
    const plays = (state === State.Playing || state === State.Closing) && !tweens.is(slot, Flag.Resting)
    if (!plays || runtime.clockOf(slot).pace === 0) continue
    head.tween = slot
    oweCall(head, tweens.hooks.get(slot)?.onUpdate as Callback)
  }
}
