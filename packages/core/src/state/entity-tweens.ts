import { Lists } from '../base/lists'
import { Table } from '../base/table'
import type { Ecs } from '../ecs/bitecs'
import type { Hooks } from './features'
import { Flag } from './status'
import type { Tweens } from './tween-table'

/** An entity's row. */
enum Entity {
  /** The first slot of each of its lists. */
  Queue = 0,
  Concurrent = 1,
  Resting = 2,
  /** The id of the living entity that tweens know at this index, or 0. */
  Id = 3,
  Width = 4,
}

/** The tweens of other owners that have each entity as their target. Empty until `target` is used. */
class Targets extends Table {
  first = new Int32Array(0)
}

/** Each entity's queue and its concurrent tweens. Rows are entity indices. */
export class EntityTweens extends Table {
  ints = new Int32Array(0)
  readonly targets = new Targets()
  readonly targetLinks = new Lists(2)

  /** The indices of the entities whose fields have been read as live goals. */
  readonly goals = new Set<number>()
  /** By entity index: the slots in which it has a role. */
  readonly inRoles = new Map<number, Set<number>>()

  constructor(
    private readonly tweens: Tweens,
    private readonly ecs: Ecs,
    private readonly hooks: Hooks,
  ) {
    super(Entity.Width)
    this.reserve(64)
  }

  /** The slot at the front of the queue, or 0. */
  queue(index: number): number {
    return this.ints[index * Entity.Width + Entity.Queue]
  }

  id(index: number): number {
    return this.ints[index * Entity.Width + Entity.Id]
  }

  setId(index: number, eid: number): void {
    this.ints[index * Entity.Width + Entity.Id] = eid
  }

  /** Whether a tween moves its owner alone, and no other that is running has to do with that entity. */
  isAlone(slot: number): boolean {
    const { tweens, targets, goals, inRoles } = this
    const status = tweens.status(slot)
    const index = tweens.owner(slot) & this.ecs.indexMask
    const isQueued = (status & Flag.Queued) !== 0
    return (
      (status & (Flag.Targeted | Flag.HasRoles | Flag.Fading)) === 0 &&
      this.ints[index * Entity.Width + (isQueued ? Entity.Concurrent : Entity.Queue)] === 0 &&
      (isQueued || tweens.previous(slot) === slot) &&
      (index >= targets.capacity || targets.first[index] === 0) &&
      (inRoles.size === 0 || !inRoles.has(index)) &&
      (goals.size === 0 || !goals.has(index))
    )
  }

  /** The tweens that an entity owns, resting ones too, in no useful order. */
  owned(index: number): number[] {
    const slots: number[] = []
    for (let list = Entity.Queue; index < this.capacity && list <= Entity.Resting; list++) {
      this.tweens.collect(this.ints[index * Entity.Width + list], slots)
    }
    return slots
  }

  /** The tweens that an entity owns, is the target of or has a role in. One may be there twice. */
  involving(index: number): number[] {
    const slots = this.owned(index)
    if (index < this.targets.capacity) this.targetLinks.collect(this.targets.first[index], slots)
    return [...slots, ...(this.inRoles.get(index) ?? [])]
  }

  /** Files a new tween under its owner. False if it must wait its turn. */
  add(slot: number): boolean {
    const { tweens, ecs } = this
    const index = tweens.owner(slot) & ecs.indexMask
    const queued = tweens.is(slot, Flag.Queued)
    const runs = !queued || this.queue(index) === 0
    tweens.append(this.ints, index * Entity.Width + (queued ? Entity.Queue : Entity.Concurrent), slot)
    this.hooks.countChanged(index, runs, 1)
    return runs
  }

  /** Takes out a tween that has ended or is changing lists. Returns the slot whose turn has come, or 0. */
  remove(slot: number): number {
    const { tweens, ecs } = this
    const index = tweens.owner(slot) & ecs.indexMask
    const status = tweens.status(slot)
    if (status & Flag.Resting) {
      tweens.lower(slot, Flag.Resting)
      tweens.remove(this.ints, index * Entity.Width + Entity.Resting, slot)
      return 0
    }
    const queued = (status & Flag.Queued) !== 0
    const wasFront = queued && this.queue(index) === slot
    tweens.remove(this.ints, index * Entity.Width + (queued ? Entity.Queue : Entity.Concurrent), slot)
    const next = wasFront ? this.queue(index) : 0
    this.hooks.countChanged(index, !queued || (wasFront && next === 0), -1)

    return next
  }

  /** Files a kept tween that has been removed among its owner's resting ones. */
  moveToResting(slot: number): void {
    const { tweens, ecs } = this
    const index = tweens.owner(slot) & ecs.indexMask
    tweens.lower(slot, Flag.Queued)
    tweens.raise(slot, Flag.Resting)
    tweens.append(this.ints, index * Entity.Width + Entity.Resting, slot)
  }

  reserveTarget(slot: number, target: number): void {
    this.targets.include(target & this.ecs.indexMask)
    this.targetLinks.include(slot)
  }

  /** Files a tween under a target that is not its owner. `reserveTarget` has made room. */
  linkTarget(slot: number): void {
    const target = this.tweens.targetOf(slot) & this.ecs.indexMask
    this.targetLinks.append(this.targets.first, target, slot)
  }

  unlinkTarget(slot: number): void {
    const target = this.tweens.targetOf(slot) & this.ecs.indexMask
    this.targetLinks.remove(this.targets.first, target, slot)
  }
}

/** Whether an entity has a tween that is not at rest. */
export function ownsTween(entityTweens: EntityTweens, index: number): boolean {
  return (
    index < entityTweens.capacity && (entityTweens.queue(index) | firstConcurrent(entityTweens, index)) !== 0
  )
}

/** The slot of an entity's oldest concurrent tween, or 0. */
export function firstConcurrent({ ints }: EntityTweens, index: number): number {
  return ints[index * Entity.Width + Entity.Concurrent]
}
