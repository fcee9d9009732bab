import type { Keeper } from '../base/keeper'
import { SideColumn } from '../base/side-column'
import { onComponentRemoved, setComponent } from '../ecs/bitecs'
import { cancel } from '../engine/end'
import type { Channel } from '../fields/channel'
import type { Field } from '../fields/field'
import { holderOf, looker } from '../fields/holder'
import type { Runtime } from '../runtime/runtime'
import { type Feature, useFeature } from '../state/features'
import { Outcome } from '../state/status'
import type { Morph } from './morph'
import { MorphWeights } from './morph-weights'
import { WeightPages } from './weight-pages'

/** One world's morphs. */
export class Morphs implements Feature {
  readonly outlastsRestore = true
  /** By target index. */
  readonly channels: Channel[] = []
  readonly pages = new WeightPages()
  /** The entities that the last blend changed. */
  private changed: number[] = []
  readonly byIndex = new SideColumn<Morph>()
  /** In the order they were added. blend drops those that are no longer their entity's. */
  readonly all: Morph[] = []
  /** By entity: those removed since the last blend. The observers of a removal may still read them. */
  readonly departed = new Map<number, Morph>()
  /** Whether the observers that copy a prefab's morph are in place. */
  isInherited = false
  /** An instance that got no copy, or 0. bitECS goes on to offer it the morphs of its prefab's ancestors. */
  refused = 0
  private hasDepartedChanges = false
  /** During a restore: what `byIndex` was before it. */
  private former: readonly (Morph | undefined)[] = []

  constructor(private readonly runtime: Runtime) {
    onComponentRemoved(runtime.world, MorphWeights, (eid) => this.entityRemoved(eid))
  }

  /** Takes the component off an instance that is to have no morph. It is `refused` until the plugin is next called. */
  refuse(eid: number): void {
    setComponent(this.runtime.world, eid, MorphWeights, false)
    this.refused = eid
    this.runtime.deferred.push(() => {
      this.refused = 0
    })
  }

  entityRemoved(eid: number): void {
    if (eid === this.refused) this.refused = 0
    const morph = this.at(eid & this.runtime.ecs.indexMask)
    if (morph?.eid === eid) this.runtime.deferred.push(() => this.remove(morph))
  }

  at(index: number): Morph | undefined {
    return this.byIndex.get(index)
  }

  require(eid: number): Morph {
    const morph = this.at(eid & this.runtime.ecs.indexMask)
    if (morph?.eid === eid) return morph
    throw new RangeError(`Entity ${eid} has no morph. Give it one with addMorph(world, eid, mesh) first.`)
  }

  /** In place of any that the entity has, which needs storage to itself. */
  add(morph: Morph): void {
    const index = morph.eid & this.runtime.ecs.indexMask
    const former = this.at(index)
    if (former) this.remove(former)
    this.byIndex.set(index, morph)
    this.all.push(morph)
  }

  /** Removes a morph, and cancels the tweens of its weights. */
  remove(morph: Morph): void {
    const { ecs, entityTweens, tweens } = this.runtime
    const index = morph.eid & ecs.indexMask
    if (this.at(index) !== morph) return
    for (const slot of tweens.inOrderMade(entityTweens.involving(index))) {
      const moves = (field: Field): boolean =>
        holderOf(this.runtime, slot, field) === MorphWeights && looker.eid === morph.eid
      if (tweens.actionOf(slot).fields.some(moves)) cancel(this.runtime, slot, Outcome.Removed)
    }
    this.byIndex.set(index, undefined)
    this.departed.set(morph.eid, morph)
    this.hasDepartedChanges = true
  }

  keep(keeper: Keeper): void {
    keeper.keepList(this.byIndex.items)
    keeper.keepList(this.all)
    for (const { page } of this.all) keeper.keepArray(page)
  }

  beforeRestore(): void {
    this.former = [...this.byIndex.items]
  }

  /** Gives the component to just those entities that have a morph now. */
  afterRestore(kept: readonly Feature[]): void {
    const { world, ecs } = this.runtime
    const had = this.former
    this.former = []
    if (!kept.includes(this)) this.byIndex.items.length = this.all.length = 0
    for (let index = 1; index < Math.max(had.length, this.byIndex.length); index++) {
      const [before, after] = [had[index], this.at(index)]
      if (before === after) continue
      if (before && before.eid !== after?.eid) setComponent(world, before.eid, MorphWeights, false)
      if (after && !ecs.exists(after.eid)) this.entityRemoved(after.eid)
      else if (after) setComponent(world, after.eid, MorphWeights, true)
      if (after) after.isNew = true
      this.changed = []
    }
  }

  /** Those of `changed` that still have that morph. */
  listChanged(): readonly number[] {
    if (!this.hasDepartedChanges) return this.changed
    this.hasDepartedChanges = false
    // A new array, because the game may be looping over the old one.
    this.changed = this.changed.filter((eid) => !this.departed.has(eid))
    return this.changed
  }

  blendMorphs(): void {
    if (this.departed.size > 0) this.departed.clear()
    const { all, changed } = this
    const { ecs, settings } = this.runtime
    let kept = 0
    let count = 0
    for (let i = 0; i < all.length; i++) {
      const morph = all[i]
      if (this.at(morph.eid & ecs.indexMask) !== morph) continue
      all[kept++] = morph
      if (morph.update(settings.simd)) changed[count++] = morph.eid
    }
    if (all.length > kept) all.length = kept
    if (changed.length > count) changed.length = count
  }
}

export function morphsOf(runtime: Runtime): Morphs {
  return useFeature(runtime, Morphs)
}
