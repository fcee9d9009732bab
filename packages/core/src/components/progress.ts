import type { Keeper } from '../base/keeper'
import { Table } from '../base/table'
import { progressOf } from '../control/inspect'
import { timeOf } from '../control/retime'
import type { Runtime } from '../runtime/runtime'
import type { Feature } from '../state/features'
import { State } from '../state/status'
import { directionOf } from '../state/tween-table'
import { currentOf } from './summaries'

/** An entity's row. Its time is (now − start) × rate, on the clock of that index. The rate is 0 where it stands still. */
enum Run {
  Start = 0,
  Rate = 1,
  Length = 2,
  Clock = 3,
  Width = 4,
}

class Runs extends Table {
  numbers = new Float64Array(0)
}

/** The columns of `TweenAction` that change in each tick. They too are filled only once one has been asked for. */
export class Progress extends Table implements Feature {
  time = new Float64Array(0)
  progress = new Float64Array(0)
  speed = new Float64Array(0)
  private readonly runs = new Runs(Run.Width)
  /** By clock. */
  private readonly nows: number[] = []
  /** The sum of the clocks' epochs, which tells when the tweens' starts have been set back. */
  private epochs = 0
  /** No time runs from this index on. */
  private end = 0

  constructor(private readonly runtime: Runtime) {
    super()
    this.reserve(runtime.entityTweens.capacity)
    this.describeAll()
  }

  override reserve(capacity: number): void {
    this.runs.reserve(capacity)
    super.reserve(capacity)
  }

  reserveEntities(rows: number): void {
    this.reserve(rows)
  }

  keep(keeper: Keeper): void {
    for (const table of [this, this.runs]) keeper.keep(table)
  }

  tweenChanged(slot: number): void {
    this.describe(this.runtime.tweens.owner(slot) & this.runtime.ecs.indexMask)
  }

  afterRows(): void {
    const { nows } = this
    const { all } = this.runtime.clocks
    let epochs = 0
    for (let i = 0; i < all.length; i++) {
      nows[i] = all[i].now
      epochs += all[i].epoch
    }
    if (epochs !== this.epochs) this.describeAll()
    this.epochs = epochs
    this.advance()
  }

  private advance(): void {
    const { time, progress, nows, end } = this
    const { numbers } = this.runs
    const [now] = nows
    let last = -1
    for (let index = 0; index < end; index++) {
      const at = index << 2
      const rate = numbers[at | Run.Rate]
      if (rate === 0) continue
      const clock = numbers[at | Run.Clock]
      const length = numbers[at | Run.Length]
      const elapsed = ((clock === 0 ? now : nows[clock | 0]) - numbers[at | Run.Start]) * rate
      // Only endless clips go on past their start. Any other tween has ended there.
      const least = length < Infinity || rate > 0 ? 0 : -Infinity
      time[index] = elapsed > length ? length : elapsed > least ? elapsed : 0
      if (length > 0) progress[index] = elapsed > length ? 1 : elapsed > 0 ? elapsed / length : 0
      last = index
    }
    this.end = last + 1
  }

  private describeAll(): void {
    for (let index = 0; index < this.runtime.entityTweens.capacity; index++) this.describe(index)
  }

  private describe(index: number): void {
    const { runtime } = this
    const { tweens, clocks, arena } = runtime
    const slot = currentOf(runtime, index)
    this.include(index)
    const { numbers } = this.runs
    const at = index * Run.Width
    if (slot === 0) {
      this.time[index] = this.progress[index] = this.speed[index] = numbers[at + Run.Rate] = 0
      return
    }
    const clock = clocks.of(slot)
    const runs = tweens.state(slot) >= State.Playing && clock !== clocks.stopped
    this.time[index] = timeOf(runtime, slot)
    this.progress[index] = progressOf(runtime, slot)
    this.speed[index] = tweens.ownSpeedOf(slot) * tweens.scaleOf(slot)
    numbers[at + Run.Rate] = runs ? tweens.speedOf(slot) * directionOf(tweens, slot) : 0
    numbers[at + Run.Start] = tweens.start(slot)
    numbers[at + Run.Length] = arena.words[tweens.block(slot)]
    numbers[at + Run.Clock] = clock.timers.clockIndex
    this.end = Math.max(this.end, index + 1)
  }
}
