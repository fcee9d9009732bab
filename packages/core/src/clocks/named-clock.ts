import { GRAINS_PER_SECOND, MOMENT } from '../base/time'
import { type Clock, EagerClock, LazyClock } from '../state/clock'
import type { Clocks } from '../state/clocks'
import { Timers } from '../state/timers'

/** They scan their own tweens alone, so that a clock costs what plays on it. */
class NamedTimers extends Timers {
  /** Some have left. */
  private readonly members = new Set<number>()
  declare protected readonly keeper: Clocks

  override schedule(slot: number): void {
    this.members.add(slot)
    super.schedule(slot)
  }

  override enqueue(slot: number): void {
    this.keeper.pending.add(this)
    super.enqueue(slot)
  }

  override trim(): void {
    super.trim()
    for (const slot of this.members) if (!this.has(slot)) this.members.delete(slot)
  }

  /** These, if they have a timer due before the other's first. */
  earlierOf(other: Timers | undefined): Timers | undefined {
    const { all, pending } = this.keeper
    if (all[this.clockIndex].pace === 0) return other
    if (!this.hasDue()) {
      pending.delete(this)
      return other
    }
    if (!other) return this
    const lead = lateness(all, this) - lateness(all, other)
    return (Math.abs(lead) < MOMENT / 100 ? this.due.serials[0] < other.due.serials[0] : lead > 0)
      ? this
      : other
  }

  private has(slot: number): boolean {
    const { tweens } = this.keeper
    return slot <= tweens.used && tweens.dueAt[slot] < Infinity && this.keeper.timersOf(slot) === this
  }

  protected override scan(horizon: number): number {
    const { soon, members } = this
    const { tweens, errors } = this.keeper
    let earliest = Infinity
    for (const slot of members) {
      if (!this.has(slot)) members.delete(slot)
      else if (tweens.dueAt[slot] > horizon) earliest = Math.min(earliest, tweens.dueAt[slot])
      else if (!this.relist(slot)) return -Infinity
    }
    soon.tryInclude(soon.count * 2, 0, errors)
    return earliest
  }
}

/** How much of the tick's `dt` has passed since the first of some timers was due. */
function lateness(clocks: readonly Clock[], { clockIndex, due }: Timers): number {
  return (clocks[clockIndex].now - due.keys[0] / GRAINS_PER_SECOND) / clocks[clockIndex].pace
}

export function addNamedClock(clocks: Clocks, name: string): Clock {
  const { all, byName } = clocks
  const index =
    byName.size < all.length ? all.findIndex((clock) => byName.get(clock.name) !== clock) : all.length
  return clocks.list(new LazyClock(name, new NamedTimers(clocks, index), clocks.present))
}

/** For when the default clock may no longer keep pace with `dt`. */
export function separateWall(clocks: Clocks): void {
  if (clocks.wall !== clocks.main) return
  clocks.wall = new EagerClock('', new Timers(clocks, -1), clocks.present)
  clocks.wall.advance(clocks.main.now)
  clocks.follow()
}
