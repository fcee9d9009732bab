import { invalid } from '../errors'
import { lengthened, Table } from '../storage/table'
import { evict } from '../tweens/end'
import { Outcome } from '../tweens/tween-table'
import type { Runtime } from './runtime'

// An entity's flags.
/** It has `TweenAction`. */
export const OWNER = 1
/** It has the private tag of a target. */
export const TARGET = 2
/** It is in `idle`. */
const LISTED = 4
/** It is in `unobserved`. */
const UNOBSERVED = 8
/** It has a callback waiting for the next completion system. */
const HELD = 16

/**
 * Puts components on the entities that tweens use, learns through them when those are removed,
 * and takes them off again. Rows are entity indices.
 */
export class Watcher extends Table {
  ids = new Int32Array(0)
  flags = new Uint8Array(0)
  /** Tweens with serial numbers up to this belonged to an earlier entity at the index. Grown by removals. */
  private readonly removedAt = [0]
  private readonly targetTag = {}
  /** Entities whose removal no observer may be told of, each with its identity. They are polled. */
  private readonly unobserved = new Map<number, object | undefined>()
  private readonly idle = { indices: new Int32Array(64), count: 0 }

  constructor(private readonly runtime: Runtime) {
    super()
    const { ecs, homes } = runtime
    for (const role of [OWNER, TARGET]) {
      const component = role === OWNER ? homes.component : this.targetTag
      ecs.onLoss(component, (eid, entityRemoved) => this.noteLoss(eid, role, entityRemoved))
      // The game added it, or bitECS copied it from a prefab.
      ecs.onGain(component, (eid) => {
        if (this.enlist(eid, role)) this.mayBeIdle(eid & ecs.indexMask)
      })
    }
  }

  /** Throws unless `eid` has the form of an entity id. */
  checkId(name: string, eid: number): void {
    if (typeof eid === 'number' && (eid | 0) === eid && (eid >= 0 || this.runtime.ecs.indexMask !== -1))
      return
    throw invalid(
      name,
      eid >= 2 ** 32 ? 'an entity id, not a tween handle' : 'an entity id, or 0 for none',
      eid,
    )
  }

  /** Whether tweens at the entity's index are this entity's. */
  knows(eid: number): boolean {
    const index = eid & this.runtime.ecs.indexMask
    if (index >= this.capacity || this.ids[index] !== eid) return false
    if (this.flags[index] & UNOBSERVED) this.poll(index)
    return eid === 0 || (this.flags[index] & (OWNER | TARGET)) !== 0
  }

  /** Throws unless `eid` is 0 or a living entity. */
  checkAlive(name: string, eid: number): void {
    this.checkId(name, eid)
    if (eid === 0 || this.knows(eid) || this.runtime.ecs.identityOf(eid)) return
    throw new RangeError(`${name} is ${eid}, but this world has no such entity. Was it removed?`)
  }

  /** Starts to watch an entity. True if it still needs its component, from `attach`. */
  enlist(eid: number, role: number): boolean {
    const index = eid & this.runtime.ecs.indexMask
    this.include(index)
    if (this.flags[index] & UNOBSERVED) this.poll(index)
    if (eid === 0 || this.flags[index] & role) return false
    this.runtime.homes.include(index)
    this.ids[index] = eid
    this.flags[index] |= role
    // It may be in the middle of its removal, and then no observer will fire.
    this.startPolling(index)
    return true
  }

  attach(eid: number, role: number): void {
    const index = eid & this.runtime.ecs.indexMask
    this.poll(index)
    if (this.flags[index] & role) this.setComponent(eid, role, true)
  }

  /** Whether the entity at `index` was removed after the tween in `slot` was made. */
  outlived(index: number, slot: number): boolean {
    if (this.flags[index] & UNOBSERVED) this.poll(index)
    return index < this.removedAt.length && this.runtime.tweens.serial[slot] <= this.removedAt[index]
  }

  pollAll(): void {
    if (this.unobserved.size > 0) for (const index of this.unobserved.keys()) this.poll(index)
  }

  /** Lists an entity for the next `sweep`. */
  mayBeIdle(index: number): void {
    if (this.flags[index] & LISTED) return
    const { idle } = this
    if (idle.count === idle.indices.length) idle.indices = lengthened(idle.indices, idle.count * 2)
    idle.indices[idle.count++] = index
    this.flags[index] |= LISTED
  }

  /** Keeps an entity watched through the next `sweep`. */
  hold(index: number): void {
    this.mayBeIdle(index)
    this.flags[index] |= HELD
  }

  /** Takes the components off the entities that no tween uses any more. */
  sweep(): void {
    const { ecs, homes } = this.runtime
    this.pollAll()
    if (this.unobserved.size > 0) {
      for (const index of this.unobserved.keys()) {
        const isPrefab = this.flags[index] & (OWNER | TARGET) && ecs.isPrefab(this.ids[index])
        if (!isPrefab && !(this.flags[index] & HELD)) this.stopPolling(index)
      }
    }

    // Those that are listed again meanwhile are added behind, and wait for the next sweep.
    const { idle } = this
    const listed = idle.count
    for (let i = 0; i < listed; i++) {
      const index = idle.indices[i]
      const held = this.flags[index] & HELD
      this.flags[index] &= ~(LISTED | HELD)
      if (held) this.mayBeIdle(index)
      else {
        if (!homes.owns(index)) this.detach(index, OWNER)
        if (!homes.isTarget(index)) this.detach(index, TARGET)
      }
    }
    if (idle.count > listed) idle.indices.copyWithin(0, listed, idle.count)
    idle.count -= listed
  }

  private detach(index: number, role: number): void {
    if (!(this.flags[index] & role)) return
    this.flags[index] &= ~role
    this.setComponent(this.ids[index], role, false)
  }

  private setComponent(eid: number, role: number, present: boolean): void {
    const { ecs, homes, errors } = this.runtime
    const component = role === OWNER ? homes.component : this.targetTag
    try {
      if (present) ecs.add(eid, component)
      else ecs.remove(eid, component)
    } catch (error) {
      errors.push(error)
    }
  }

  private noteLoss(eid: number, role: number, entityRemoved: boolean): void {
    const { ecs, tweens, deferred } = this.runtime
    const index = eid & ecs.indexMask
    if (this.ids[index] !== eid || !(this.flags[index] & role)) return
    if (entityRemoved) {
      this.noteRemoval(index)
      return
    }
    this.flags[index] &= ~role
    this.startPolling(index)
    const { made } = tweens
    deferred.push(() => evict(this.runtime, index, role, made, Outcome.Cancelled))
  }

  private noteRemoval(index: number): void {
    const { made } = this.runtime.tweens
    while (this.removedAt.length <= index) this.removedAt.push(0)
    this.removedAt[index] = made
    this.flags[index] &= ~(OWNER | TARGET)
    this.stopPolling(index)
    this.runtime.deferred.push(() => evict(this.runtime, index, OWNER | TARGET, made, Outcome.Removed))
  }

  private poll(index: number): void {
    if (!(this.flags[index] & UNOBSERVED)) return
    if (this.runtime.ecs.identityOf(this.ids[index]) !== this.unobserved.get(index)) this.noteRemoval(index)
  }

  private startPolling(index: number): void {
    if (this.flags[index] & UNOBSERVED) return
    this.flags[index] |= UNOBSERVED
    this.unobserved.set(index, this.runtime.ecs.identityOf(this.ids[index]))
  }

  private stopPolling(index: number): void {
    if (this.flags[index] & UNOBSERVED) this.unobserved.delete(index)
    this.flags[index] &= ~UNOBSERVED
  }
}
