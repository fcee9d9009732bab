import { invalid, unknown } from '../base/errors'
import { MOMENT } from '../base/time'
import { type Clock, EagerClock, LazyClock, Present } from './clock'
import { Flag } from './status'
import { type Timekeeper, Timers } from './timers'
import type { Tweens } from './tween-table'

/** A world's clocks. */
export class Clocks implements Timekeeper {
  readonly present = new Present()
  /** The clock of the tweens that name none. */
  readonly main: EagerClock
  /** The clock of paused tweens. It stands at 0. */
  readonly stopped: Clock
  /** The sum of every `dt`, which orders callbacks. It is `main` until `separateWall`. */
  wall: EagerClock
  /** By index, from `main` on. One that has been removed is not in `byName`, and keeps its place until another is added. */
  readonly all: Clock[] = []
  readonly byName = new Map<string, Clock>()
  /** The timers of named clocks that may have one due. */
  readonly pending = new Set<Timers & { earlierOf(other: Timers | undefined): Timers | undefined }>()
  /** The seconds by which a load has moved tweens on since the last tick. */
  overdue = 0
  /** Of the present tick, with those. */
  private dt = 0

  constructor(
    readonly tweens: Tweens,
    readonly errors: unknown[],
  ) {
    this.main = this.wall = this.list(new EagerClock('default', new Timers(this, 0), this.present))
    this.stopped = new LazyClock('', new Timers(this, -1), this.present)
    this.stopped.pace = 0
    this.leaveCue()
  }

  /** Throws unless there is a clock of that name. */
  named(name: unknown = 'default'): Clock {
    if (typeof name !== 'string') throw invalid('clock', 'a name that was given to addClock', name)
    const clock = this.byName.get(name)
    if (!clock) throw unknown('clock (addClock makes one)', name, [...this.byName.keys()])
    return clock
  }

  /** The clock that a tween goes by. */
  of(slot: number): Clock {
    const { tweens } = this
    const { extras } = tweens
    // A paced one has extras. Where none has, a scan of the timers is spared a cache miss for each.
    if (slot >= extras.capacity || !tweens.is(slot, Flag.Paced)) return this.main
    const standsStill =
      tweens.is(slot, Flag.Paused | Flag.Gated) || extras.speed[slot] === 0 || tweens.scaleOf(slot) === 0
    return standsStill ? this.stopped : this.all[extras.clock[slot]]
  }

  timersOf(slot: number): Timers {
    return this.of(slot).timers
  }

  /** @param only The one clock to advance, or undefined for all that are not manual. */
  advance(dt: number, only: Clock | undefined): void {
    this.dt = dt + this.overdue
    this.overdue = 0
    if (this.wall !== this.main) this.wall.advance(dt)
    for (let i = 0; i < this.all.length; i++) {
      const clock = this.all[i]
      clock.pace = !clock.isPaused && (only ? clock === only : !clock.isManual) ? clock.speed : 0
      clock.advance(dt)
    }
    this.follow()
  }

  /** Makes `present.time` on a clock the instant of them all. */
  enterCue(lead: Clock): void {
    const { present } = this
    present.lead = lead
    if (this.wall !== this.main && lead.pace > 0)
      present.ago = Math.min(Math.max((lead.now - present.time) / lead.pace, -MOMENT), this.dt)
    else present.ago = 0
    this.follow()
  }

  leaveCue(): void {
    this.present.lead = undefined
    this.present.ago = 0
    this.follow()
  }

  /** Brings the instants of the eager clocks up to date. */
  follow(): void {
    this.main.follow()
    if (this.wall !== this.main) this.wall.follow()
  }

  /** The timers whose first is the next due in this tick, if any is. */
  earliest(): Timers | undefined {
    const { main, pending } = this
    let first = main.pace > 0 && main.timers.hasDue() ? main.timers : undefined
    if (pending.size > 0) for (const timers of pending) first = timers.earlierOf(first)
    return first
  }

  list<Listed extends Clock>(clock: Listed): Listed {
    this.all[clock.timers.clockIndex] = clock
    this.byName.set(clock.name, clock)
    return clock
  }
}

/** The clock that a tween would go by, were it not paused. */
export function ownClockOf({ tweens, all, main }: Clocks, slot: number): Clock {
  return tweens.is(slot, Flag.Paced) ? all[tweens.extras.clock[slot]] : main
}
