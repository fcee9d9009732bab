// Everything that depends on how bitECS 0.4 works inside. Nothing here calls `query()`,
// which would commit pending removals under a loop of the game's.
// As a namespace, because a bundler keeps the names of unused imports.
import * as bitecs from 'bitecs'
import { invalid, isObject } from '../base/errors'

/** The same for every copy of this package. */
const COPY = /* @__PURE__ */ Symbol.for('bitecs-tween')

/** bitECS's view of a world, from its creation or last reset until its next. */
export class Ecs {
  /** Takes the version off an id. */
  readonly indexMask: number
  /** Each entity's set of components, which also tells it from a later entity with the same id. */
  private readonly entities: Map<number, Set<object>>
  /** The entities whose removal has begun, and may not be over. */
  private readonly dying: [eid: number, identity: object | undefined][] = []

  /** Held here, as a member of a module is looked up afresh at each use. */
  private readonly internal: typeof bitecs.$internal = bitecs.$internal
  private readonly context: bitecs.InternalWorld[typeof bitecs.$internal]

  /** Throws unless it is a world that this copy of the package can serve. */
  constructor(private readonly world: object) {
    checkVersion(world)
    this.context = (world as bitecs.InternalWorld)[bitecs.$internal]
    const { entityComponents, entityIndex } = this.context
    claim(entityComponents)
    this.entities = entityComponents
    this.indexMask = entityIndex.versioning ? entityIndex.entityMask : -1
  }

  /** False after `resetWorld` or `deleteWorld`, which notify nobody. */
  get isCurrent(): boolean {
    return (this.world as Partial<bitecs.InternalWorld>)[this.internal]?.entityComponents === this.entities
  }

  /** Has a key for each component that the world has met. */
  get components(): ReadonlyMap<unknown, unknown> {
    return this.context.componentMap
  }

  /** How many rows a table will probably need: one for each entity. */
  get likelyRows(): number {
    return this.context.entityIndex.maxId + 1
  }

  /**
   * `entityExists` is faster than the map. But it loses some living entities if ids have versions, and it takes
   * in those of other worlds if they share an entity index.
   */
  exists(eid: number): boolean {
    const { entities, context } = this
    const isAlive = bitecs.entityExists(this.world, eid)
    if ((isAlive && context.entityIndex.aliveCount === entities.size) || entities.has(eid)) return true
    // `addEntity` runs the observers of `Not` queries before it fills the map.
    return isAlive && [...context.notQueries].some((query) => query.has(eid))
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
    const { queries } = this.context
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

function checkVersion(world: unknown): void {
  if (isObject(world) && bitecs.$internal in world) return
  const isOlder = Object.getOwnPropertySymbols(world ?? {}).some((key) => key.description === 'entityMasks')
  if (isOlder) throw new TypeError('world is from bitECS 0.3, but bitecs-tween needs bitECS 0.4. Upgrade it.')
  throw invalid('world', "a world from bitECS 0.4's createWorld(), not deleted", world)
}

/** Marks a part of a world that a reset replaces. Two copies would give out the same handles. */
function claim(part: object & { [COPY]?: unknown }): void {
  if ((part[COPY] ?? Ecs) !== Ecs) {
    throw new Error(
      'Two copies of bitecs-tween are loaded, and this world belongs to the other. Install and bundle one.',
    )
  }
  Object.defineProperty(part, COPY, { value: Ecs })
}

/** As `hasComponent`, but for one that is being removed it is true until the observers have all run. */
export function carries(world: object, eid: number, component: object): boolean {
  return (world as bitecs.InternalWorld)[bitecs.$internal].entityComponents.get(eid)?.has(component) === true
}

/** It goes through all of a world's entities, if that has met the component. */
export function carriersOf(world: object, component: object): number[] {
  const { componentMap, entityComponents } = (world as bitecs.InternalWorld)[bitecs.$internal]
  if (!componentMap.has(component)) return []
  return [...entityComponents.keys()].filter((eid) => carries(world, eid, component))
}

/** False as soon as `removeComponent` has begun. */
export function inQueries(world: object, eid: number, component: object): boolean {
  return bitecs.hasComponent(world, eid, component)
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

/** Serves `getComponent` and `setComponent`, through which `IsA` copies a prefab's data too. */
export function onData(
  world: object,
  component: object,
  get: (eid: number) => object,
  set: (eid: number, data: unknown) => void,
): void {
  bitecs.observe(world, bitecs.onGet(component), get)
  bitecs.observe(world, bitecs.onSet(component), set)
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
