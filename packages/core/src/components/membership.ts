import type { Keeper } from '../base/keeper'
import { Table } from '../base/table'
import { onComponentAdded, onComponentRemoved, setComponent } from '../ecs/bitecs'
import { evict } from '../engine/end'
import { watchEntity } from '../engine/removals'
import type { Runtime } from '../runtime/runtime'
import type { Feature } from '../state/features'
import { Outcome } from '../state/status'

/** Each world's `TweenAction`. It outlives a reset. */
export const components = new WeakMap<object, object>()

/**
 * Keeps `TweenAction` on the entities that have tweens. Rows are entity indices.
 *
 * Adding a component costs more than starting a tween, and nobody can see this one without asking for it.
 * So this begins with a world's first `getTweenComponents`, and catches up then.
 */
export class Membership extends Table implements Feature {
  readonly outlastsRestore = true
  /** The id of the entity at each index if it has the component, and otherwise 0. */
  members = new Int32Array(0)
  /** Its first `idleCount` are the indices to look at after the next callbacks. */
  private readonly idle: number[] = []
  private idleCount = 0

  /** During a restore: what `members` were before it. It is inside an object, which a snapshot leaves alone. */
  private readonly former: { members?: Int32Array } = {}
  private readonly component: object

  constructor(private readonly runtime: Runtime) {
    super()
    const { world, ecs, entityTweens } = runtime
    const component = components.get(world) as object
    this.component = component
    this.reserve(entityTweens.capacity)
    onComponentRemoved(world, component, (eid) => this.noteLoss(eid))
    // The game may add it too, and bitECS copies it from a prefab.
    onComponentAdded(world, component, (eid) => {
      watchEntity(runtime, eid)
      if (this.note(eid)) this.mayBeIdle(eid & ecs.indexMask)
    })
  }

  /** Gives the component to the owners of the tweens that were made before it was asked for. */
  catchUp(): void {
    const { tweens, entities, ecs } = this.runtime
    for (let slot = 1; slot <= tweens.used; slot++) {
      const index = tweens.owner(slot) & ecs.indexMask
      if (!tweens.action.get(slot) || entities.wasRemovedSince(tweens.owner(slot), slot)) continue
      this.add(tweens.owner(slot))
      this.mayBeIdle(index)
    }
  }

  reserveEntities(rows: number): void {
    this.reserve(rows)
  }

  keep(keeper: Keeper): void {
    keeper.keep(this)
  }

  beforeRestore(): void {
    this.former.members = this.members.slice()
  }

  /** Gives the component to just those that are members now. */
  afterRestore(kept: readonly Feature[]): void {
    const had = this.former.members as Int32Array
    this.former.members = undefined
    if (!kept.includes(this)) {
      this.members.fill(0)
      this.catchUp()
    }
    const { members } = this
    for (let index = 1; index < Math.max(had.length, members.length); index++) {
      const before = index < had.length ? had[index] : 0
      const after = index < members.length ? members[index] : 0
      if (before === after) continue
      if (before !== 0) this.set(before, false)
      if (after !== 0) this.set(after, true)
    }
  }

  tweenAdded(slot: number): void {
    this.add(this.runtime.tweens.owner(slot))
  }

  private add(eid: number): void {
    if (this.note(eid)) this.set(eid, true)
  }

  entityRemoved(eid: number): void {
    const index = eid & this.runtime.ecs.indexMask
    if (index < this.capacity && this.members[index] === eid) this.members[index] = 0
  }

  countChanged(index: number, _isRunning: boolean, change: number): void {
    if (change < 0 && !this.runtime.entityTweens.owns(index)) this.mayBeIdle(index)
  }

  trim(): void {
    this.idle.length = this.idleCount
  }

  private mayBeIdle(index: number): void {
    this.idle[this.idleCount++] = index
  }

  /** Takes the component off the entities that have no tween left. */
  afterCallbacks(): void {
    const { idle, runtime } = this
    // Those that observers list meanwhile are added behind, and wait for the next time.
    const listed = this.idleCount
    for (let i = 0; i < listed; i++) {
      const index = idle[i]
      const eid = index < this.capacity && !runtime.entityTweens.owns(index) ? this.members[index] : 0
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
    if (this.members[index] === eid || !this.runtime.entities.isWatched(eid)) return false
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
    runtime.deferred.push(() => evict(runtime, runtime.entityTweens.owned(index), made, Outcome.Cancelled))
  }
}
