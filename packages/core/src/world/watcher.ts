import { invalid } from '../errors'
import type { Homes } from '../queue/homes'
import { SideColumn } from '../storage/side-column'
import { Table } from '../storage/table'
import { evict } from '../tweens/end'
import { Outcome } from '../tweens/tween-table'
import type { Runtime } from './runtime'

/** The bits of an entity's status. */
export enum Status {
  /** It has `TweenAction`. */
  Owner = 1,
  /** It has the private tag of a target. */
  Target = 2,
  Watched = 3,
  /** It is in `idle`. */
  Listed = 4,
  /** No observer may be told of its removal, so that is found out by comparing identities. */
  Polled = 8,
  /** It has a callback waiting for the next completion system. */
  Held = 16,
}

class Indices extends Table {
  items = new Int32Array(0)
  count = 0

  push(index: number): void {
    this.include(this.count)
    this.items[this.count++] = index
  }
}

/** Puts components on the entities that tweens use, learns through them of removals, and takes them off again. */
export class Watcher {
  private readonly homes: Homes
  private readonly targetTag = {}
  private readonly idle = new Indices()
  private readonly polled = new Indices()
  private identities = new SideColumn<object>()
  /** Tweens with serial numbers up to this belonged to an earlier entity at the index. Grown by removals. */
  private readonly removedAt = [0]

  constructor(private readonly runtime: Runtime) {
    const { ecs } = runtime
    this.homes = runtime.homes
    for (const role of [Status.Owner, Status.Target]) {
      ecs.onLoss(this.componentFor(role), (eid, entityRemoved) => this.noteLoss(eid, role, entityRemoved))
      // The game may add it too, and bitECS copies it from a prefab.
      ecs.onGain(this.componentFor(role), (eid) => {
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

  /** Whether the tweens at the entity's index are this entity's. */
  knows(eid: number): boolean {
    const index = eid & this.runtime.ecs.indexMask
    if (index >= this.homes.capacity || this.homes.id(index) !== eid) return false
    return eid === 0 || (this.statusOf(index) & Status.Watched) !== 0
  }

  /** Throws unless `eid` is 0 or a living entity. */
  checkAlive(name: string, eid: number): void {
    this.checkId(name, eid)
    if (this.knows(eid) || this.runtime.ecs.identityOf(eid)) return
    throw new RangeError(`${name} is ${eid}, but this world has no such entity. Was it removed?`)
  }

  /** Starts to watch an entity. True if it still needs its component, from `attach`. */
  enlist(eid: number, role: Status): boolean {
    const index = eid & this.runtime.ecs.indexMask
    this.homes.include(index)
    if (eid === 0 || this.statusOf(index) & role) return false
    this.homes.setId(index, eid)
    this.change(index, role, 0)
    // It may be in the middle of its removal, and then no observer will fire.
    this.startPolling(index)
    return true
  }

  attach(eid: number, role: Status): void {
    if (this.statusOf(eid & this.runtime.ecs.indexMask) & role) this.setComponent(eid, role, true)
  }

  /** Whether the entity at `index` was removed after the tween in `slot` was made. */
  outlived(index: number, slot: number): boolean {
    this.statusOf(index)
    return index < this.removedAt.length && this.runtime.tweens.serial(slot) <= this.removedAt[index]
  }

  /** Looks for the removals that no observer reported, and stops polling where one will from now on. */
  poll(): void {
    const { polled } = this
    if (polled.count === 0) return
    let kept = 0
    for (let i = 0; i < polled.count; i++) {
      const index = polled.items[i]
      const status = this.statusOf(index)
      const stays =
        status & Status.Watched ? this.runtime.ecs.isPrefab(this.homes.id(index)) : status & Status.Listed
      if (stays) polled.items[kept++] = index
      else {
        this.change(index, 0, Status.Polled)
        this.identities.set(index, undefined)
      }
    }
    polled.count = kept
    if (kept === 0 && this.identities.length > 4096) this.identities = new SideColumn()
  }

  /** Lists an entity for the next `sweep`. */
  mayBeIdle(index: number): void {
    if (!(this.homes.status(index) & Status.Listed)) this.idle.push(index)
    this.change(index, Status.Listed, 0)
  }

  /** Keeps an entity watched through the next `sweep`. */
  hold(index: number): void {
    this.mayBeIdle(index)
    this.change(index, Status.Held, 0)
  }

  /** Takes the components off the entities that no tween uses any more. */
  sweep(): void {
    const { idle, homes } = this
    // Those that are listed again meanwhile are added behind, and wait for the next sweep.
    const listed = idle.count
    for (let i = 0; i < listed; i++) {
      const index = idle.items[i]
      const status = this.statusOf(index)
      this.change(index, 0, Status.Listed | Status.Held)
      if (status & Status.Held) this.mayBeIdle(index)
      else {
        if (!homes.owns(index)) this.detach(index, Status.Owner)
        if (status & Status.Target && !homes.isTarget(index)) this.detach(index, Status.Target)
      }
    }
    if (idle.count > listed) idle.items.copyWithin(0, listed, idle.count)
    idle.count -= listed
  }

  /** An entity's status, after polling it if need be. */
  private statusOf(index: number): number {
    if (this.homes.status(index) & Status.Polled) {
      const identity = this.identities.get(index)
      if (identity && identity !== this.runtime.ecs.identityOf(this.homes.id(index))) this.noteRemoval(index)
    }
    return this.homes.status(index)
  }

  private change(index: number, set: number, clear: number): void {
    this.homes.setStatus(index, (this.homes.status(index) | set) & ~clear)
  }

  private componentFor(role: Status): object {
    return role === Status.Owner ? this.runtime.summaries.component : this.targetTag
  }

  private detach(index: number, role: Status): void {
    if (!(this.homes.status(index) & role)) return
    this.change(index, 0, role)
    this.setComponent(this.homes.id(index), role, false)
  }

  private setComponent(eid: number, role: Status, present: boolean): void {
    try {
      this.runtime.ecs.setComponent(eid, this.componentFor(role), present)
    } catch (error) {
      this.runtime.errors.push(error)
    }
  }

  private noteLoss(eid: number, role: Status, entityRemoved: boolean): void {
    const index = eid & this.runtime.ecs.indexMask
    if (this.homes.id(index) !== eid || !(this.homes.status(index) & role)) return
    if (entityRemoved) this.noteRemoval(index)
    else {
      this.startPolling(index)
      this.mayBeIdle(index)
      this.evictLater(index, role, Outcome.Cancelled)
    }
  }

  private noteRemoval(index: number): void {
    while (this.removedAt.length <= index) this.removedAt.push(0)
    this.removedAt[index] = this.runtime.tweens.made
    this.identities.set(index, undefined)
    this.evictLater(index, Status.Watched, Outcome.Removed)
  }

  private evictLater(index: number, roles: Status, outcome: Outcome): void {
    const { made } = this.runtime.tweens
    this.change(index, 0, roles)
    this.runtime.deferred.push(() => evict(this.runtime, index, roles, made, outcome))
  }

  private startPolling(index: number): void {
    if (!(this.homes.status(index) & Status.Polled)) this.polled.push(index)
    this.change(index, Status.Polled, 0)
    this.identities.set(index, this.runtime.ecs.identityOf(this.homes.id(index)))
  }
}
