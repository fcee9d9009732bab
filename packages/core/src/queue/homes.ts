import { Lists } from '../storage/lists'
import { Table } from '../storage/table'
import { Flag, State } from '../tweens/tween-table'
import type { Runtime } from '../world/runtime'
import type { TweenAction } from './tween-action'

/** The tweens that are aimed at each entity from another. Empty until `target` is used. */
class Aims extends Table {
  first = new Int32Array(0)
}

/** Each entity's queue and its concurrent tweens: the storage behind `TweenAction`. Rows are entity indices. */
export class Homes extends Table {
  handle = new Float64Array(0)
  start = new Float64Array(0)
  duration = new Float64Array(0)
  running = new Int32Array(0)
  waiting = new Int32Array(0)
  /** The first slot of each list. */
  queue = new Int32Array(0)
  concurrent = new Int32Array(0)
  readonly component: TweenAction
  private readonly aims = new Aims()
  private readonly aimLinks = new Lists()

  constructor(
    private readonly runtime: Runtime,
    component: TweenAction | undefined,
  ) {
    super()
    this.component = component ?? ({} as TweenAction)
    this.reserve(64)
  }

  override reserve(capacity: number): void {
    super.reserve(capacity)
    const { handle, start, duration, running, waiting } = this
    Object.assign(this.component, { handle, start, duration, running, waiting })
  }

  owns(index: number): boolean {
    return index < this.capacity && this.running[index] > 0
  }

  isTarget(index: number): boolean {
    return index < this.aims.capacity && this.aims.first[index] !== 0
  }

  /** The tweens that an entity owns, in no useful order. */
  owned(index: number, slots: number[] = []): number[] {
    if (!this.owns(index)) return slots
    this.runtime.tweens.collect(this.queue[index], slots)
    this.runtime.tweens.collect(this.concurrent[index], slots)
    return slots
  }

  /** The tweens of other entities that have this one as their target. */
  aimedAt(index: number, slots: number[] = []): number[] {
    if (this.isTarget(index)) this.aimLinks.collect(this.aims.first[index], slots)
    return slots
  }

  /** Files a new tween under its owner and its target. False if it must wait its turn. */
  admit(slot: number): boolean {
    const { tweens, ecs } = this.runtime
    const index = tweens.owner[slot] & ecs.indexMask
    const queued = tweens.is(slot, Flag.Queued)
    const runs = !queued || this.queue[index] === 0
    tweens.append(queued ? this.queue : this.concurrent, index, slot)
    if (runs) this.running[index]++
    else this.waiting[index]++
    if (tweens.is(slot, Flag.Aimed)) {
      const target = tweens.targetOf(slot) & ecs.indexMask
      this.aims.include(target)
      this.aimLinks.include(slot)
      this.aimLinks.append(this.aims.first, target, slot)
    }
    return runs
  }

  /** Takes out a tween that has ended. Returns the slot whose turn has come, or 0. */
  dismiss(slot: number): number {
    const { tweens, ecs, watcher } = this.runtime
    const index = tweens.owner[slot] & ecs.indexMask
    const queued = tweens.is(slot, Flag.Queued)
    const wasFront = queued && this.queue[index] === slot
    tweens.remove(queued ? this.queue : this.concurrent, index, slot)
    const next = wasFront ? this.queue[index] : 0
    if (next !== 0 || (queued && !wasFront)) this.waiting[index]--
    else if (--this.running[index] === 0) watcher.mayBeIdle(index)
    if (tweens.is(slot, Flag.Aimed)) {
      const target = tweens.targetOf(slot) & ecs.indexMask
      this.aimLinks.remove(this.aims.first, target, slot)
      watcher.mayBeIdle(target)
    }
    return next
  }

  /** Brings the public columns of a tween's owner up to date. */
  describe(changed: number): void {
    const { tweens, ecs, arena, clock } = this.runtime
    const index = tweens.owner[changed] & ecs.indexMask
    const oldest = this.concurrent[index]
    const slot = this.queue[index] || (oldest && tweens.previous[oldest])
    const none = slot === 0 || tweens.state[slot] === State.Waiting
    this.handle[index] = none ? 0 : tweens.handleOf(slot)
    this.start[index] = none ? 0 : clock.epoch + tweens.start[slot]
    this.duration[index] = none ? 0 : arena.words[tweens.block[slot]]
  }
}
