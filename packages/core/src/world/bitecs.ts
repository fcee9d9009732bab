// Everything that depends on how bitECS 0.4 works inside. Nothing here calls `query()`,
// which would commit pending removals under a loop of the game's.
// As a namespace, because a bundler keeps the names of unused imports.
import * as bitecs from 'bitecs'
import { isObject } from '../errors'

/** bitECS's view of a world, from its creation or last reset until its next. */
export class Ecs {
  /** Takes the version off an id. */
  readonly indexMask: number
  /** Each entity's set of components, which also tells it from a later entity with the same id. */
  private readonly entities: Map<number, Set<object>>
  /** The entities whose removal has begun, and may not be over. */
  private readonly dying: [eid: number, identity: object | undefined][] = []

  constructor(private readonly world: object) {
    const { entityComponents, entityIndex } = (world as bitecs.InternalWorld)[bitecs.$internal]
    this.entities = entityComponents
    this.indexMask = entityIndex.versioning ? entityIndex.entityMask : -1
  }

  static isWorld(world: unknown): world is object {
    return isObject(world) && bitecs.$internal in world
  }

  /** False after `resetWorld` or `deleteWorld`, which notify nobody. */
  get isCurrent(): boolean {
    return (this.world as Partial<bitecs.InternalWorld>)[bitecs.$internal]?.entityComponents === this.entities
  }

  /** How many rows a table will probably need: one for each entity. */
  get likelyRows(): number {
    return highestIndex(this.world) + 1
  }

  /** With versioned ids, `entityExists` loses some living entities. The map does not, but is slower. */
  exists(eid: number): boolean {
    return bitecs.entityExists(this.world, eid) || this.entities.has(eid)
  }

  /** True inside the observers of the entity's removal, where it still seems to be alive. */
  isDying(eid: number): boolean {
    for (const [other, identity] of this.dying)
      if (other === eid && identity === this.entities.get(eid)) return true
    return false
  }

  /**
   * Tells `listener` of every removed entity, before any observer. It must only take note: a throw would
   * leave the entity half removed.
   *
   * bitECS has no such event. An observer needs a component on each entity, which costs more than starting
   * a tween does, and it misses prefabs. But `removeEntity` asks every query whether it has the entity,
   * so a query that matches nothing can listen.
   */
  onRemoval(listener: (eid: number) => void): void {
    const { dying, entities } = this
    const { queries } = (this.world as bitecs.InternalWorld)[bitecs.$internal]
    const others = [...queries]
    queries.clear()
    bitecs.registerQuery(this.world, [{}]).has = (eid: number) => {
      while (dying.length > 0 && !this.isDying(dying[dying.length - 1][0])) dying.pop()
      dying.push([eid, entities.get(eid)])
      listener(eid)
      return false
    }
    for (const query of others) queries.add(query)
  }
}

/** For a component that is being removed: true until its observers have all run. */
export function isLosing(world: object, eid: number, component: object): boolean {
  return (world as bitecs.InternalWorld)[bitecs.$internal].entityComponents.get(eid)?.has(component) === true
}

export function destroyEntity(world: object, eid: number): void {
  bitecs.removeEntity(world, eid)
}

export function highestIndex(world: object): number {
  return (world as bitecs.InternalWorld)[bitecs.$internal].entityIndex.maxId
}

/** Adds or removes a component. This runs the game's observers, which may throw. */
export function setComponent(world: object, eid: number, component: object, present: boolean): void {
  if (!bitecs.entityExists(world, eid)) return
  if (present) bitecs.addComponent(world, eid, component)
  else bitecs.removeComponent(world, eid, component)
}

/** Tells `listener` when the component is taken off an entity that stays. It must only take note. */
export function onComponentRemoved(world: object, component: object, listener: (eid: number) => void): void {
  // An entity that is being removed still has its components.
  bitecs.observe(world, bitecs.onRemove(component), (eid: number) => {
    if (!bitecs.hasComponent(world, eid, component)) listener(eid)
  })
}

export function onComponentAdded(world: object, component: object, listener: (eid: number) => void): void {
  bitecs.observe(world, bitecs.onAdd(component), listener)
}

/** `IsA` carries a prefab's data through `onGet` and `onSet`, and the second fires for the prefab too. */
export function onInherit(
  world: object,
  component: object,
  listener: (eid: number, prefab: number) => void,
): void {
  bitecs.observe(world, bitecs.onGet(component), (prefab: number) => ({ prefab }))
  bitecs.observe(world, bitecs.onSet(component), (eid: number, data: { prefab?: number } | undefined) => {
    if (data?.prefab !== undefined && data.prefab !== eid) listener(eid, data.prefab)
  })
}
