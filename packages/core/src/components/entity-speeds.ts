import { invalid, isObject } from '../base/errors'
import { makePaced, rescale } from '../control/retime'
import { carriersOf, onComponentAdded, onComponentRemoved, onData } from '../ecs/bitecs'
import { beginIfTimeMoves } from '../engine/move'
import { watchEntity } from '../engine/removals'
import type { Runtime } from '../runtime/runtime'
import { setScale } from '../state/tween-table'
import { Members } from './members'

/** `TweenSpeed`. Before each tick, it hands what the game has changed on to the entities' tweens. */
export class EntitySpeeds extends Members {
  /** The game's column. */
  value = new Float64Array(0)
  /** What each entity's tweens go at. */
  applied = new Float64Array(0)
  /** Its first `count` are the indices of the members, and of those that have been since the last tick. */
  private listed = new Int32Array(0)
  private isListed = new Int32Array(0)
  private count = 0
  private isNew = true

  constructor(runtime: Runtime) {
    super(runtime)
    const { world, ecs } = runtime
    const valuesFor = (eid: number): Float64Array => {
      this.include(eid & ecs.indexMask)
      return this.value
    }
    onComponentAdded(world, this.component, (eid) => this.add(eid))
    onComponentRemoved(world, this.component, (eid) => {
      if (this.drop(eid)) this.value[eid & ecs.indexMask] = 1
    })
    onData(
      world,
      this.component,
      (eid) => ({ value: valuesFor(eid)[eid & ecs.indexMask] }),
      (eid, data) => {
        if (!isObject(data) || !('value' in data))
          runtime.errors.push(
            invalid(`TweenSpeed of entity ${eid}`, 'an object such as { value: 0.5 }', data),
          )
        else if (typeof data.value !== 'number') runtime.errors.push(badValue(eid, data.value))
        else valuesFor(eid)[eid & ecs.indexMask] = data.value
      },
    )
  }

  /** After a reset of the world, the game may have added the component before the plugin was next called. */
  catchUp(): void {
    if (this.isNew) for (const eid of carriersOf(this.runtime.world, this.component)) this.add(eid)
    this.isNew = false
  }

  override reserve(capacity: number): void {
    const former = this.capacity
    super.reserve(capacity)
    this.value.fill(1, former)
    this.applied.fill(1, former)
  }

  protected override clear(): void {
    super.clear()
    this.value.fill(1)
    this.applied.fill(1)
  }

  scaleOf(index: number): number {
    return index < this.capacity ? this.applied[index] : 1
  }

  override entityRemoved(eid: number): void {
    const index = eid & this.runtime.ecs.indexMask
    super.entityRemoved(eid)
    if (index < this.capacity) this.value[index] = this.applied[index] = 1
  }

  reserveTween(slot: number, owner: number): void {
    const { tweens, ecs } = this.runtime
    if (this.scaleOf(owner & ecs.indexMask) === 1) return
    tweens.extras.include(slot)
    tweens.scaling.include(slot)
  }

  tweenTaken(slot: number): void {
    const { tweens, ecs } = this.runtime
    const scale = this.scaleOf(tweens.owner(slot) & ecs.indexMask)
    if (scale === 1) return
    makePaced(this.runtime, slot)
    setScale(tweens, slot, scale)
  }

  beforeTick(): void {
    const { listed, members, value, applied, count } = this
    let hasNews = false
    for (let i = 0; i < count && !hasNews; i++) {
      const index = listed[i]
      hasNews = value[index] !== applied[index] || members[index] === 0
    }
    if (hasNews) this.runtime.perform(() => this.handOnAll())
  }

  private add(eid: number): void {
    const index = eid & this.runtime.ecs.indexMask
    watchEntity(this.runtime, eid)
    if (this.note(eid)) this.list(index)
  }

  /** Has an entity looked at before each tick, until it is found not to be a member. */
  list(index: number): void {
    if (this.isListed[index] === 1) return
    this.isListed[index] = 1
    this.listed[this.count++] = index
  }

  private handOnAll(): void {
    let kept = 0
    for (let i = 0; i < this.count; i++) {
      const index = this.listed[i]
      this.handOn(index)
      if (this.members[index] !== 0) this.listed[kept++] = index
      else this.isListed[index] = 0
    }
    this.count = kept
  }

  private handOn(index: number): void {
    const { runtime } = this
    const { entityTweens, errors, tweens } = runtime
    const scale = this.members[index] === 0 ? 1 : this.value[index]
    const former = this.scaleOf(index)
    if (scale === former) return
    if (!(scale >= 0 && scale <= 1e12)) {
      errors.push(badValue(this.members[index], scale))
      this.value[index] = former
      return
    }
    // If memory is short, the rest of its tweens follow in the next tick.
    for (const slot of entityTweens.owned(index)) if (tweens.isLive(slot)) rescale(runtime, slot, scale)
    this.applied[index] = scale
    if (former > 0) return
    for (const slot of tweens.inOrderMade(entityTweens.owned(index))) beginIfTimeMoves(runtime, slot)
  }
}

function badValue(eid: number, value: unknown): Error {
  return invalid(`TweenSpeed.value of entity ${eid}`, 'a number from 0 to 1e12', value)
}
