import { invalid } from '../errors'
import { evict } from '../tweens/end'
import { Outcome } from '../tweens/status'
import type { Runtime } from './runtime'

/** Knows which entities tweens use, and ends those tweens when one is removed. */
export class Watcher {
  /** Tweens with serial numbers up to this belonged to an earlier entity at the index. Grown by removals. */
  private readonly removedAt = [0]

  constructor(private readonly runtime: Runtime) {
    runtime.ecs.onRemoval((eid) => this.noteRemoval(eid))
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

  /** Whether the entity is alive and has been used by a tween. True of 0. */
  knows(eid: number): boolean {
    const { homes, ecs } = this.runtime
    const index = eid & ecs.indexMask
    return index < homes.capacity && homes.id(index) === eid
  }

  /** Throws unless `eid` is 0 or a living entity. Makes room for it, so that `enlist` cannot fail. */
  checkAlive(name: string, eid: number): void {
    this.checkId(name, eid)
    if (this.knows(eid)) return
    const { homes, summaries, membership, ecs } = this.runtime
    if (!ecs.exists(eid)) throw new RangeError(`${name} is ${eid}, but this world has no such entity.`)
    homes.include(eid & ecs.indexMask, ecs.likelyRows)
    summaries?.reserve(homes.capacity)
    membership?.reserve(homes.capacity)
  }

  /** Starts to watch an entity that a new tween uses. */
  enlist(eid: number): void {
    if (this.knows(eid)) return
    const { homes, ecs } = this.runtime
    homes.include(eid & ecs.indexMask)
    homes.setId(eid & ecs.indexMask, eid)
    if (ecs.isDying(eid)) this.noteRemoval(eid)
  }

  /** Whether an entity was removed after the tween in `slot` was made. */
  outlived(eid: number, slot: number): boolean {
    return this.removedAt.length > 1 && this.wasRemovedAfter(eid, this.runtime.tweens.serial(slot))
  }

  wasRemovedAfter(eid: number, serial: number): boolean {
    const index = eid & this.runtime.ecs.indexMask
    return index < this.removedAt.length && serial <= this.removedAt[index]
  }

  noteRemoval(eid: number): void {
    const { runtime } = this
    if (this.knows(eid)) {
      const index = eid & runtime.ecs.indexMask
      const { made } = runtime.tweens
      while (this.removedAt.length <= index) this.removedAt.push(0)
      this.removedAt[index] = made
      runtime.homes.setId(index, 0)
      runtime.membership?.forget(index)
      runtime.deferred.push(() => {
        evict(runtime, runtime.homes.involving(index), made, Outcome.Removed)
      })
    }
    runtime.morphs?.noteRemoval(eid)
  }
}
