import { onComponentAdded, onComponentRemoved } from '../ecs/bitecs'
import { evict } from '../engine/end'
import { watchEntity } from '../engine/removals'
import type { Runtime } from '../runtime/runtime'
import { ownsTween } from '../state/entity-tweens'
import { Outcome } from '../state/status'
import { Members } from './members'

/** Keeps `TweenAction` on the entities that have tweens. */
export class BusyEntities extends Members {
  /** Its first `idleCount` are the indices to look at after the next callbacks. */
  private readonly idle: number[] = []
  private idleCount = 0

  constructor(runtime: Runtime) {
    super(runtime)
    const { world, ecs, entityTweens } = runtime
    const { component } = this
    this.reserve(entityTweens.capacity)
    onComponentRemoved(world, component, (eid) => this.noteLoss(eid))
    // The game may add it too, and bitECS copies it from a prefab.
    onComponentAdded(world, component, (eid) => {
      watchEntity(runtime, eid)
      if (this.note(eid)) this.mayBeIdle(eid & ecs.indexMask)
    })
  }

  catchUp(): void {
    const { tweens, entities, ecs } = this.runtime
    for (let slot = 1; slot <= tweens.used; slot++) {
      const index = tweens.owner(slot) & ecs.indexMask
      if (!tweens.action.get(slot) || entities.wasRemovedSince(tweens.owner(slot), slot)) continue
      this.add(tweens.owner(slot))
      this.mayBeIdle(index)
    }
  }

  tweenAdded(slot: number): void {
    this.add(this.runtime.tweens.owner(slot))
  }

  private add(eid: number): void {
    if (this.note(eid)) this.set(eid, true)
  }

  countChanged(index: number, _isRunning: boolean, change: number): void {
    if (change < 0 && !ownsTween(this.runtime.entityTweens, index)) this.mayBeIdle(index)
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
      const eid = index < this.capacity && !ownsTween(runtime.entityTweens, index) ? this.members[index] : 0
      if (eid === 0) continue
      this.members[index] = 0
      this.set(eid, false)
    }
    if (this.idleCount > listed) idle.copyWithin(0, listed, this.idleCount)
    this.idleCount -= listed
  }

  private noteLoss(eid: number): void {
    const { runtime } = this
    const index = eid & runtime.ecs.indexMask
    if (!this.drop(eid)) return
    const { made } = runtime.tweens
    runtime.deferred.push(() => evict(runtime, runtime.entityTweens.owned(index), made, Outcome.Cancelled))
  }
}
