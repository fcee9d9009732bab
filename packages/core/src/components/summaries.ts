import type { Keeper } from '../base/keeper'
import { Table } from '../base/table'
import type { Runtime } from '../runtime/runtime'
import { firstConcurrent } from '../state/entity-tweens'
import type { Feature } from '../state/features'
import { State } from '../state/status'

/**
 * The columns of `TweenAction` that change at cues. Most games only query the component, and five more arrays to write would
 * slow every start and end. So they are filled when one is first asked for, and kept up from then on.
 */
export class Summaries extends Table implements Feature {
  handle = new Float64Array(0)
  start = new Float64Array(0)
  duration = new Float64Array(0)
  running = new Int32Array(0)
  waiting = new Int32Array(0)

  constructor(private readonly runtime: Runtime) {
    super()
    const { entityTweens, tweens } = runtime
    this.reserve(entityTweens.capacity)
    for (let index = 0; index < entityTweens.capacity; index++) {
      this.waiting[index] = Math.max(tweens.collect(entityTweens.queue(index), []).length - 1, 0)
      this.running[index] =
        tweens.collect(firstConcurrent(entityTweens, index), []).length +
        Number(entityTweens.queue(index) !== 0)
      this.describe(index)
    }
  }

  reserveEntities(rows: number): void {
    this.reserve(rows)
  }

  keep(keeper: Keeper): void {
    keeper.keep(this)
  }

  countChanged(index: number, running: boolean, change: number): void {
    this.include(index)
    if (running) this.running[index] += change
    else this.waiting[index] += change
  }

  /** Brings the columns of a tween's owner up to date. */
  tweenChanged(slot: number): void {
    this.describe(this.runtime.tweens.owner(slot) & this.runtime.ecs.indexMask)
  }

  private describe(index: number): void {
    const { tweens, arena, clocks } = this.runtime
    const slot = currentOf(this.runtime, index)
    const none = slot === 0
    const clock = this.runtime.clockOf(slot)
    this.handle[index] = none ? 0 : tweens.handleOf(slot)
    this.start[index] = none ? 0 : clock === clocks.stopped ? Number.NaN : clock.epoch + tweens.start(slot)
    this.duration[index] = none ? 0 : arena.words[tweens.block(slot)]
  }
}

/** The slot of the tween that `TweenAction` describes, or 0. */
export function currentOf({ tweens, entityTweens }: Runtime, index: number): number {
  const oldest = firstConcurrent(entityTweens, index)
  const slot = entityTweens.queue(index) || (oldest && tweens.previous(oldest))
  return slot === 0 || tweens.state(slot) === State.Waiting ? 0 : slot
}
