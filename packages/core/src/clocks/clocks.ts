import { Clock } from '../world/clock'
import { renewEpoch } from '../world/epoch'
import type { Runtime } from '../world/runtime'
import { GRAINS_PER_SECOND, MOMENT } from '../world/time'

export interface ClockState {
  speed: number
  paused: boolean
  manual: boolean
  /** The handles of the tweens that were played while it stood still. */
  readonly poised: number[]
}

/** A world's clocks, once it has more than one or has changed the default one. That is the first. */
export class Clocks {
  readonly all: Clock[]
  readonly names = ['default']
  readonly states: ClockState[] = [{ speed: 1, paused: false, manual: false, poised: [] }]
  /** Of the present tick. */
  private dt = 0

  constructor(private readonly runtime: Runtime) {
    this.all = [runtime.clock]
    runtime.wall = new Clock(runtime)
    runtime.wall.advance(runtime.clock.now)
  }

  add(name: string, speed: number, manual: boolean): void {
    this.all.push(new Clock(this.runtime))
    this.names.push(name)
    this.states.push({ speed, paused: false, manual, poised: [] })
  }

  /** @param only The one clock to advance, or undefined for all that are not manual. */
  advance(dt: number, only: Clock | undefined): void {
    this.dt = dt
    for (let i = 0; i < this.all.length; i++) {
      const clock = this.all[i]
      const { speed, paused, manual } = this.states[i]
      clock.pace = !paused && (only ? clock === only : !manual) ? speed : 0
      clock.advance(dt * clock.pace)
    }
  }

  stateOf(clock: Clock): ClockState {
    return this.states[this.all.indexOf(clock)]
  }

  standsStill(clock: Clock): boolean {
    const { paused, speed } = this.stateOf(clock)
    return paused || speed === 0
  }

  /** Does `Timers.open` for each clock that is running. */
  open(take: (runtime: Runtime, slot: number) => boolean): void {
    for (let i = 0; i < this.all.length; i++) if (this.all[i].pace > 0) this.all[i].timers.open(take)
  }

  /** The clock whose timer is the first due in this tick, if any is. */
  earliest(): Clock | undefined {
    let first: Clock | undefined
    let longestAgo = -Infinity
    for (let i = 0; i < this.all.length; i++) {
      const clock = this.all[i]
      if (clock.pace === 0 || !clock.timers.hasDue()) continue
      const ago = (clock.now - clock.timers.key / GRAINS_PER_SECOND) / clock.pace
      const ties = Math.abs(ago - longestAgo) < MOMENT / 100
      if (first && (ties ? first.timers.serial < clock.timers.serial : ago < longestAgo)) continue
      first = clock
      longestAgo = ago
    }
    return first
  }

  /** Sets the other clocks to the same instant of the tick as `lead`. */
  follow(lead: Clock): void {
    const { wall } = this.runtime
    const ago =
      lead.pace > 0 ? Math.min(Math.max((lead.now - lead.instant) / lead.pace, -MOMENT), this.dt) : 0
    wall.instant = wall.now - ago
    for (let i = 0; i < this.all.length; i++) {
      const clock = this.all[i]
      if (clock !== lead) clock.instant = clock.now - ago * clock.pace
    }
  }

  renewEpochs(): void {
    for (let i = 0; i < this.all.length; i++) renewEpoch(this.runtime, this.all[i])
  }
}

export function clocksOf(runtime: Runtime): Clocks {
  runtime.clocks ??= new Clocks(runtime)
  return runtime.clocks
}
