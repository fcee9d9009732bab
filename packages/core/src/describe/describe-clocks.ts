import type { TweenWorld } from '../base/tween-world'
import { runtimeOf } from '../engine/runtime-of'

/**
 * A clock, as `describeClocks` gives it.
 *
 * @example
 * const label = ({ name, speed }: ClockDescription) => `${name} ×${speed}`
 */
export interface ClockDescription {
  name: string
  /** As `getClockTime` gives it. */
  time: number
  speed: number
  isPaused: boolean
  manual: boolean
}

/**
 * A world's clocks as plain objects, the default one first.
 *
 * @example
 * console.table(describeClocks(world))
 */
export function describeClocks(world: TweenWorld): ClockDescription[] {
  return Array.from(
    runtimeOf(world).clocks.byName.values(),
    ({ name, epoch, now, speed, isPaused, isManual }) => ({
      name,
      time: epoch + now,
      speed,
      isPaused,
      manual: isManual,
    }),
  )
}
