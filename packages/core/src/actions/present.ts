// For nodes that do something once in each tick.
import { MOMENT } from '../base/time'
import type { Playhead } from '../runtime/playhead'

/** The playhead's time at the end of the present tick, or of its seek. */
export function presentOf({ clock, start, speed, reach }: Playhead): number {
  return reach < Infinity ? reach : (clock.now - start) * speed
}

/** The first time after that one at which a cue is not yet due. The next tick begins by crossing it. */
export function nextTickAfter({ speed, clock }: Playhead, time: number): number {
  return time + Math.max(2 * MOMENT * speed, (Math.abs(time) + clock.now * speed) * 2 ** -48)
}
