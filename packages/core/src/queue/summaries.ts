import { Table } from '../storage/table'
import { State } from '../tweens/status'
import type { Runtime } from '../world/runtime'
import type { TweenAction } from './tween-action'

/**
 * The columns of `TweenAction`. Most games only query the component, and five more arrays to write would
 * slow every start and end. So they are filled when one is first asked for, and kept up from then on.
 */
export class Summaries extends Table implements TweenAction {
  handle = new Float64Array(0)
  start = new Float64Array(0)
  duration = new Float64Array(0)
  running = new Int32Array(0)
  waiting = new Int32Array(0)

  constructor(private readonly runtime: Runtime) {
    super()
    const { homes, tweens } = runtime
    this.reserve(homes.capacity)
    for (let index = 0; index < homes.capacity; index++) {
      this.waiting[index] = Math.max(tweens.collect(homes.queue(index), []).length - 1, 0)
      this.running[index] =
        tweens.collect(homes.concurrent(index), []).length + Number(homes.queue(index) !== 0)
      this.describe(index)
    }
  }

  /** Adds `change` to an entity's count of running tweens, or of waiting ones. */
  count(index: number, running: boolean, change: number): void {
    this.include(index)
    if (running) this.running[index] += change
    else this.waiting[index] += change
  }

  /** Brings the columns of a tween's owner up to date. */
  update(slot: number): void {
    this.describe(this.runtime.tweens.owner(slot) & this.runtime.ecs.indexMask)
  }

  private describe(index: number): void {
    const { tweens, homes, arena, stopped } = this.runtime
    const oldest = homes.concurrent(index)
    const slot = homes.queue(index) || (oldest && tweens.previous(oldest))
    const none = slot === 0 || tweens.state(slot) === State.Waiting
    const clock = this.runtime.clockOf(slot)
    this.handle[index] = none ? 0 : tweens.handleOf(slot)
    this.start[index] = none ? 0 : clock === stopped ? Number.NaN : clock.epoch + tweens.start(slot)
    this.duration[index] = none ? 0 : arena.words[tweens.block(slot)]
  }
}
