import type { Keeper } from '../base/keeper'
import { Table } from '../base/table'
import { setComponent } from '../ecs/bitecs'
import type { Runtime } from '../runtime/runtime'
import type { Feature } from '../state/features'

/** Each world's components, by the classes that keep them. They outlive a reset. */
export const components = new WeakMap<object, Map<object, object>>()

/**
 * Knows which entities have one of a world's components, and puts that back after a restore. Rows are entity indices.
 *
 * Adding a component costs more than starting a tween, and nobody can see one without asking for it.
 * So this begins when the game first asks, and catches up then.
 */
export abstract class Members extends Table implements Feature {
  readonly outlastsRestore = true
  /** The id of the entity at each index if it has the component, and otherwise 0. */
  members = new Int32Array(0)
  protected readonly component: object
  /** During a restore: what `members` were before it. It is inside an object, which a snapshot leaves alone. */
  private readonly former: { members?: Int32Array } = {}

  constructor(protected readonly runtime: Runtime) {
    super()
    this.component = components.get(runtime.world)?.get(this.constructor) as object
  }

  /** Finds its members in a world that has done without it so far. The game's observers may run. */
  abstract catchUp(): void

  /** Forgets them all. */
  protected clear(): void {
    this.members.fill(0)
  }

  reserveEntities(rows: number): void {
    this.reserve(rows)
  }

  entityRemoved(eid: number): void {
    this.drop(eid)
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
      this.clear()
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

  /** True if the entity is alive and was not a member. */
  protected note(eid: number): boolean {
    const index = eid & this.runtime.ecs.indexMask
    this.include(index)
    if (this.members[index] === eid || !this.runtime.entities.isWatched(eid)) return false
    this.members[index] = eid
    return true
  }

  /** True if the entity was a member. */
  protected drop(eid: number): boolean {
    const index = eid & this.runtime.ecs.indexMask
    const wasMember = index < this.capacity && this.members[index] === eid
    if (wasMember) this.members[index] = 0
    return wasMember
  }

  protected set(eid: number, present: boolean): void {
    const { world, ecs, errors } = this.runtime
    try {
      if (ecs.isCurrent) setComponent(world, eid, this.component, present)
    } catch (error) {
      errors.push(error)
    }
  }
}
