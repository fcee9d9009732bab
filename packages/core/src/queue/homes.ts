import { Lists } from '../storage/lists'
import { Table } from '../storage/table'
import { Flag } from '../tweens/status'
import type { Runtime } from '../world/runtime'

/** An entity's row. */
enum Home {
  /** The first slot of each of its lists. */
  Queue = 0,
  Concurrent = 1,
  Resting = 2,
  /** The id of the living entity that tweens know at this index, or 0. */
  Id = 3,
  Width = 4,
}

/** The tweens that are aimed at each entity from another. Empty until `target` is used. */
class Aims extends Table {
  first = new Int32Array(0)
}

/** Each entity's queue and its concurrent tweens. Rows are entity indices. */
export class Homes extends Table {
  ints = new Int32Array(0)
  readonly aims = new Aims()
  readonly aimLinks = new Lists(2)

  constructor(private readonly runtime: Runtime) {
    super(Home.Width)
    this.reserve(64)
  }

  /** The slot at the front of the queue, or 0. */
  queue(index: number): number {
    return this.ints[index * Home.Width + Home.Queue]
  }

  /** The slot of the oldest concurrent tween, or 0. */
  concurrent(index: number): number {
    return this.ints[index * Home.Width + Home.Concurrent]
  }

  id(index: number): number {
    return this.ints[index * Home.Width + Home.Id]
  }

  setId(index: number, eid: number): void {
    this.ints[index * Home.Width + Home.Id] = eid
  }

  owns(index: number): boolean {
    return index < this.capacity && (this.queue(index) | this.concurrent(index)) !== 0
  }

  /** Whether a tween moves its owner alone, and no other that is running has to do with that entity. */
  isAlone(slot: number): boolean {
    const { tweens, ecs, casts, chasers } = this.runtime
    const index = tweens.owner(slot) & ecs.indexMask
    return (
      !tweens.is(slot, Flag.Aimed | Flag.Cast | Flag.Fading) &&
      (tweens.is(slot, Flag.Queued)
        ? !this.concurrent(index)
        : !this.queue(index) && tweens.previous(slot) === slot) &&
      (index >= this.aims.capacity || this.aims.first[index] === 0) &&
      !casts?.isEngaged(index) &&
      !chasers?.watched.has(index)
    )
  }

  /** The tweens that an entity owns, resting ones too, in no useful order. */
  owned(index: number): number[] {
    const slots: number[] = []
    for (let list = Home.Queue; index < this.capacity && list <= Home.Resting; list++) {
      this.runtime.tweens.collect(this.ints[index * Home.Width + list], slots)
    }
    return slots
  }

  /** The tweens that an entity owns, is the target of or has a role in. One may be there twice. */
  involving(index: number): number[] {
    const slots = this.owned(index)
    if (index < this.aims.capacity) this.aimLinks.collect(this.aims.first[index], slots)
    this.runtime.casts?.collect(index, slots)
    return slots
  }

  /** Files a new tween under its owner. False if it must wait its turn. */
  admit(slot: number): boolean {
    const { tweens, ecs, summaries } = this.runtime
    const index = tweens.owner(slot) & ecs.indexMask
    const queued = tweens.is(slot, Flag.Queued)
    const runs = !queued || this.queue(index) === 0
    tweens.append(this.ints, index * Home.Width + (queued ? Home.Queue : Home.Concurrent), slot)
    summaries?.count(index, runs, 1)
    return runs
  }

  /** Takes out a tween that has ended or is changing lists. Returns the slot whose turn has come, or 0. */
  dismiss(slot: number): number {
    const { tweens, ecs, membership, summaries } = this.runtime
    const index = tweens.owner(slot) & ecs.indexMask
    if (tweens.is(slot, Flag.Resting)) {
      tweens.lower(slot, Flag.Resting)
      tweens.remove(this.ints, index * Home.Width + Home.Resting, slot)
      return 0
    }
    const queued = tweens.is(slot, Flag.Queued)
    const wasFront = queued && this.queue(index) === slot
    tweens.remove(this.ints, index * Home.Width + (queued ? Home.Queue : Home.Concurrent), slot)
    const next = wasFront ? this.queue(index) : 0
    summaries?.count(index, !queued || (wasFront && next === 0), -1)
    if (membership && !this.owns(index)) membership.mayBeIdle(index)
    return next
  }

  /** Files a kept tween that has been dismissed among its owner's resting ones. */
  shelve(slot: number): void {
    const { tweens, ecs } = this.runtime
    tweens.lower(slot, Flag.Queued)
    tweens.raise(slot, Flag.Resting)
    tweens.append(this.ints, (tweens.owner(slot) & ecs.indexMask) * Home.Width + Home.Resting, slot)
  }

  includeAim(slot: number, target: number): void {
    this.aims.include(target & this.runtime.ecs.indexMask)
    this.aimLinks.include(slot)
  }

  /** Files a tween under a target that is not its owner. `includeAim` has made room. */
  aim(slot: number): void {
    const target = this.runtime.tweens.targetOf(slot) & this.runtime.ecs.indexMask
    this.aimLinks.append(this.aims.first, target, slot)
  }

  unaim(slot: number): void {
    const target = this.runtime.tweens.targetOf(slot) & this.runtime.ecs.indexMask
    this.aimLinks.remove(this.aims.first, target, slot)
  }
}
