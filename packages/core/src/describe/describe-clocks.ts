import { getClockTime } from '../clocks/add-clock'
import { runtimeOf } from '../world/runtime'
import type { TweenWorld } from '../world/tween-world'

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
  const { clocks } = runtimeOf(world)
  return (clocks?.names ?? ['default']).map((name, index) => {
    const state = clocks?.states[index]
    return {
      name,
      time: getClockTime(world, name),
      speed: state?.speed ?? 1,
      isPaused: state?.paused ?? false,
      manual: state?.manual ?? false,
    }
  })
}
