import { onComponentAdded, onComponentRemoved } from '../ecs/bitecs'
import { watchEntity } from '../engine/removals'
import type { Runtime } from '../runtime/runtime'
import { Members } from './members'

/** Keeps `TweenEnded` on the owners of the tweens that `runtime.endings` lists. Its rows are counted from the world's first. */
export class EndedEntities extends Members {
  handle = new Float64Array(0)
  ending = new Int32Array(0)
  /** How many rows there had been with the entity's last, or 0. */
  private lastRow = new Float64Array(0)
  /** The entity index of each row from `first` on. */
  private readonly indices: number[] = []
  private first = 0
  /** The rows before this have given their entities the component. */
  private shown = 0
  /** The indices of those that got it from the game, or from a prefab. */
  private readonly strays: number[] = []

  constructor(runtime: Runtime) {
    super(runtime)
    const { world, ecs, entityTweens } = runtime
    this.reserve(entityTweens.capacity)
    onComponentRemoved(world, this.component, (eid) => this.drop(eid))
    onComponentAdded(world, this.component, (eid) => {
      watchEntity(runtime, eid)
      if (this.note(eid)) this.strays.push(eid & ecs.indexMask)
    })
  }

  catchUp(): void {
    this.first = this.shown = this.runtime.endings.dropped
    this.indices.length = 0
    this.tweenAnnounced()
    this.afterCallbacks()
  }

  protected override clear(): void {
    super.clear()
    for (const column of [this.handle, this.ending, this.lastRow]) column.fill(0)
  }

  override entityRemoved(eid: number): void {
    super.entityRemoved(eid)
    const index = eid & this.runtime.ecs.indexMask
    if (index < this.capacity) this.forget(index)
  }

  /** Takes in the new rows, before a callback can remove their entities. */
  tweenAnnounced(): void {
    const { indices, runtime } = this
    const { endings, entities } = runtime
    for (let row = this.first + indices.length - endings.dropped; row < endings.length; row++) {
      const eid = endings.eid[row]
      const index = entities.isWatched(eid) ? eid & runtime.ecs.indexMask : 0
      this.include(index)
      indices.push(index)
      if (index === 0) continue
      this.handle[index] = endings.handle[row]
      this.ending[index] = endings.ending[row]
      this.lastRow[index] = this.first + indices.length
    }
  }

  afterCallbacks(): void {
    const { indices, runtime } = this
    const { dropped } = runtime.endings
    const gone = dropped - this.first
    for (let i = 0; i < gone; i++) this.update(indices[i])
    for (const index of this.strays.length > 0 ? this.strays.splice(0) : NONE) this.update(index)
    for (let i = Math.max(this.shown - this.first, gone); i < indices.length; i++) this.update(indices[i])
    if (gone > 0) {
      for (let i = gone; i < indices.length; i++) indices[i - gone] = indices[i]
      indices.length -= gone
    }
    this.first = dropped
    this.shown = dropped + indices.length
  }

  private update(index: number): void {
    const { endings, entityTweens } = this.runtime
    const member = this.members[index]
    if (this.lastRow[index] > endings.dropped) {
      if (this.note(entityTweens.id(index))) this.set(entityTweens.id(index), true)
      return
    }
    this.members[index] = 0
    // Its observers can still read how it ended.
    if (member !== 0) this.set(member, false)
    this.forget(index)
  }

  private forget(index: number): void {
    this.handle[index] = this.ending[index] = this.lastRow[index] = 0
  }
}

const NONE: readonly number[] = []
