import { Table } from '../storage/table'
import { evict } from '../tweens/end'
import { Outcome } from '../tweens/status'
import { onComponentAdded, onComponentRemoved, setComponent } from '../world/bitecs'
import type { Runtime } from '../world/runtime'

/**
 * Keeps `TweenAction` on the entities that have tweens. Rows are entity indices.
 *
 * Adding a component costs more than starting a tween, and nobody can see this one without asking for it.
 * So this begins with a world's first `getTweenComponents`, and catches up then.
 */
export class Membership extends Table {
  /** The id of the entity at each index if it has the component, and otherwise 0. */
  members = new Int32Array(0)
  /** Its first `idleCount` are the indices for the next `sweep`. */
  private readonly idle: number[] = []
  private idleCount = 0

  constructor(
    private readonly runtime: Runtime,
    private readonly component: object,
  ) {
    super()
    const { world, ecs, homes } = runtime
    this.reserve(homes.capacity)
    onComponentRemoved(world, component, (eid) => this.noteLoss(eid))
    // The game may add it too, and bitECS copies it from a prefab.
    onComponentAdded(world, component, (eid) => {
      runtime.watcher.enlist(eid)
      if (this.note(eid)) this.mayBeIdle(eid & ecs.indexMask)
    })
  }

  /** Gives the component to the owners of the tweens that were made before it was asked for. */
  catchUp(): void {
    const { tweens, watcher, ecs } = this.runtime
    for (let slot = 1; slot <= tweens.used; slot++) {
      const index = tweens.owner(slot) & ecs.indexMask
      if (!tweens.action.get(slot) || watcher.outlived(tweens.owner(slot), slot)) continue
      this.add(tweens.owner(slot))
      this.mayBeIdle(index)
    }
  }

  /** After a restore has changed `members`: gives the component to just those. `had` is what they were. */
  reconcile(had: Int32Array): void {
    const { members } = this
    for (let index = 1; index < Math.max(had.length, members.length); index++) {
      const before = index < had.length ? had[index] : 0
      const after = index < members.length ? members[index] : 0
      if (before === after) continue
      if (before !== 0) this.set(before, false)
      if (after !== 0) this.set(after, true)
    }
  }

  add(eid: number): void {
    if (this.note(eid)) this.set(eid, true)
  }

  forget(index: number): void {
    if (index < this.capacity) this.members[index] = 0
  }

  mayBeIdle(index: number): void {
    this.idle[this.idleCount++] = index
  }

  /** Takes the component off the entities that have no tween left. */
  sweep(): void {
    const { idle, runtime } = this
    // Those that observers list meanwhile are added behind, and wait for the next sweep.
    const listed = this.idleCount
    for (let i = 0; i < listed; i++) {
      const index = idle[i]
      const eid = index < this.capacity && !runtime.homes.owns(index) ? this.members[index] : 0
      if (eid === 0) continue
      this.members[index] = 0
      this.set(eid, false)
    }
    if (this.idleCount > listed) idle.copyWithin(0, listed, this.idleCount)
    this.idleCount -= listed
  }

  /** True if the entity is alive and was not a member. */
  private note(eid: number): boolean {
    const index = eid & this.runtime.ecs.indexMask
    this.include(index)
    if (this.members[index] === eid || !this.runtime.watcher.knows(eid)) return false
    this.members[index] = eid
    return true
  }

  private set(eid: number, present: boolean): void {
    const { world, ecs, errors } = this.runtime
    try {
      if (ecs.isCurrent) setComponent(world, eid, this.component, present)
    } catch (error) {
      errors.push(error)
    }
  }

  private noteLoss(eid: number): void {
    const { runtime } = this
    const index = eid & runtime.ecs.indexMask
    if (this.members[index] !== eid) return
    this.members[index] = 0
    const { made } = runtime.tweens
    runtime.deferred.push(() => evict(runtime, runtime.homes.owned(index), made, Outcome.Cancelled))
  }
}
