import { invalid } from '../base/errors'
import type { Ecs } from '../ecs/bitecs'
import type { EntityTweens } from './entity-tweens'
import type { Hooks } from './features'
import type { Tweens } from './tween-table'

/** Knows which entities tweens use, and when each was removed. */
export class Entities {
  /** Tweens with serial numbers up to this belonged to an earlier entity at the index. Grown by removals. */
  private readonly removedAt = [0]

  constructor(
    private readonly ecs: Ecs,
    private readonly tweens: Tweens,
    private readonly entityTweens: EntityTweens,
    private readonly hooks: Hooks,
  ) {}

  /** Throws unless `eid` has the form of an entity id. */
  checkId(name: string, eid: number): void {
    if (typeof eid === 'number' && (eid | 0) === eid && (eid >= 0 || this.ecs.indexMask !== -1)) return
    throw invalid(
      name,
      eid >= 2 ** 32 ? 'an entity id, not a tween handle' : 'an entity id, or 0 for none',
      eid,
    )
  }

  /** Whether the entity is alive and has been used by a tween. True of 0. */
  isWatched(eid: number): boolean {
    const { entityTweens } = this
    const index = eid & this.ecs.indexMask
    return index < entityTweens.capacity && entityTweens.id(index) === eid
  }

  /** Throws unless `eid` is 0 or a living entity. Makes room for it, so that watching it cannot fail. */
  checkAlive(name: string, eid: number): void {
    this.checkId(name, eid)
    if (this.isWatched(eid)) return
    const { entityTweens, ecs } = this
    if (!ecs.exists(eid)) throw new RangeError(`${name} is ${eid}, but this world has no such entity.`)
    entityTweens.include(eid & ecs.indexMask, ecs.likelyRows)
    this.hooks.reserveEntities(entityTweens.capacity)
  }

  /** Whether an entity was removed after the tween in `slot` was made. */
  wasRemovedSince(eid: number, slot: number): boolean {
    return this.removedAt.length > 1 && this.wasRemovedAfter(eid, this.tweens.serial(slot))
  }

  wasRemovedAfter(eid: number, serial: number): boolean {
    const index = eid & this.ecs.indexMask
    return index < this.removedAt.length && serial <= this.removedAt[index]
  }

  markRemoved(index: number): void {
    while (this.removedAt.length <= index) this.removedAt.push(0)
    this.removedAt[index] = this.tweens.made
    this.entityTweens.setId(index, 0)
  }
}
