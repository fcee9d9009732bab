import { checkOptional, checkOptions, invalid } from '../base/errors'
import type { TweenWorld } from '../base/tween-world'
import { beginIfTimeMoves } from '../engine/move'
import { runtimeOf } from '../engine/runtime-of'
import type { Runtime } from '../runtime/runtime'
import type { Clock } from '../state/clock'
import { useFeature } from '../state/features'
import { slotOf } from '../state/handles'
import { tick } from '../systems/update'
import { addNamedClock, separateWall } from './named-clock'
import { Standstills } from './standstills'

/**
 * Options of `addClock`.
 *
 * @example
 * const fixedStep: ClockOptions = { manual: true }
 */
export interface ClockOptions {
  /** 1 by default. */
  speed?: number
  /** Only `stepClock` advances it, and not `updateTweens`. */
  manual?: boolean
}

function checkClockSpeed(speed: number): void {
  if (typeof speed !== 'number' || !(speed >= 0 && speed <= 1e12))
    throw invalid('speed', 'a number from 0 to 1e12', speed)
}

function change(world: TweenWorld, name: string, apply: (clock: Clock) => void): void {
  const runtime = runtimeOf(world)
  const clock = runtime.clocks.named(name)
  useFeature(runtime, Standstills)
  apply(clock)
  separateWall(runtime.clocks)
  startWaiting(runtime, clock)
}

/** If a clock runs, the tweens that have waited for it start at once, ahead of any that are played later. */
export function startWaiting(runtime: Runtime, clock: Clock): void {
  if (clock.standsStill) return
  const handles = clock.waiting ?? []
  clock.waiting = undefined
  for (const handle of handles) {
    const slot = slotOf(runtime.tweens, handle)
    if (slot !== 0) runtime.perform(beginIfTimeMoves, slot)
  }
}

/**
 * Adds a clock with a speed and a pause of its own, for the `clock` option. Every world has one named `default`.
 *
 * @example
 * addClock(world, 'ui')
 * playTween(world, menu, slideIn, { clock: 'ui' })
 */
export function addClock(world: TweenWorld, name: string, options: ClockOptions = {}): void {
  const runtime = runtimeOf(world)
  if (typeof name !== 'string' || name === '' || runtime.clocks.byName.has(name)) {
    throw invalid("a clock's name", 'a string that no other clock of the world has', name)
  }
  checkOptions(options, ['speed', 'manual'])
  const { speed = 1, manual = false } = options
  checkClockSpeed(speed)
  checkOptional('manual', 'boolean', manual)
  const install = (each: Runtime): void => {
    const { clocks } = each
    useFeature(each, Standstills)
    separateWall(clocks)
    const clock = addNamedClock(clocks, name)
    clock.speed = speed
    clock.isManual = manual
  }
  runtime.settings.installers.set(name, install)
  install(runtime)
}

/**
 * Sets how many of a clock's seconds pass in each second of `dt`, from the next tick on.
 *
 * @example
 * setClockSpeed(world, 'default', 0.2) // slow motion
 */
export function setClockSpeed(world: TweenWorld, name: string, speed: number): void {
  checkClockSpeed(speed)
  change(world, name, (clock) => {
    clock.speed = speed
  })
}

/**
 * Stops a clock and all its tweens, in constant time.
 *
 * @example
 * pauseClock(world, 'default') // while the menu is open
 */
export function pauseClock(world: TweenWorld, name: string): void {
  change(world, name, (clock) => {
    clock.isPaused = true
  })
}

/**
 * Lets a paused clock go on, at the speed that it had.
 *
 * @example
 * resumeClock(world, 'default')
 */
export function resumeClock(world: TweenWorld, name: string): void {
  change(world, name, (clock) => {
    clock.isPaused = false
  })
}

/**
 * Runs a whole tick, as `updateTweens` does, in which only one clock advances.
 *
 * @example
 * addClock(world, 'simulation', { manual: true })
 * for (; lag >= STEP; lag -= STEP) stepClock(world, 'simulation', STEP)
 */
export function stepClock<W extends TweenWorld>(world: W, name: string, dt: number): W {
  tick(world, dt, runtimeOf(world).clocks.named(name))
  return world
}

/**
 * The seconds that have passed on a clock.
 *
 * @example
 * const elapsed = getClockTime(world) - TweenAction.start[eid]
 */
export function getClockTime(world: TweenWorld, name = 'default'): number {
  const clock = runtimeOf(world).clocks.named(name)
  return clock.epoch + clock.now
}
