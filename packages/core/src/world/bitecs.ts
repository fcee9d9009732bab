// Everything that depends on how bitECS 0.4 works inside. Nothing here calls `query()`,
// which would commit pending removals under a loop of the game's.
import {
  $internal,
  addComponent,
  entityExists,
  hasComponent,
  type InternalWorld,
  observe,
  onAdd,
  onRemove,
  Prefab,
  removeComponent,
} from 'bitecs'
import { isObject } from '../errors'

/** bitECS's view of a world, from its creation or last reset until its next. */
export class Ecs {
  /** Takes the version off an id. */
  readonly indexMask: number
  private readonly entities: Map<number, object>

  constructor(private readonly world: object) {
    const { entityComponents, entityIndex } = (world as InternalWorld)[$internal]
    this.entities = entityComponents
    this.indexMask = entityIndex.versioning ? entityIndex.entityMask : -1
  }

  static isWorld(world: unknown): world is object {
    return isObject(world) && $internal in world
  }

  /** False after `resetWorld` or `deleteWorld`, which notify nobody. */
  get isCurrent(): boolean {
    return (this.world as Partial<InternalWorld>)[$internal]?.entityComponents === this.entities
  }

  get highestIndex(): number {
    return (this.world as Partial<InternalWorld>)[$internal]?.entityIndex.maxId ?? 0
  }

  /** An object that differs between two entities with the same id. Undefined if there is no such entity. */
  identityOf(eid: number): object | undefined {
    return this.entities.get(eid)
  }

  /** Observers are never told about a prefab. */
  isPrefab(eid: number): boolean {
    return hasComponent(this.world, eid, Prefab)
  }

  has(eid: number, component: object): boolean {
    return hasComponent(this.world, eid, component)
  }

  /** Adds or removes a component. This runs the game's observers, which may throw. */
  setComponent(eid: number, component: object, present: boolean): void {
    if (!this.isCurrent || !entityExists(this.world, eid)) return
    if (present) addComponent(this.world, eid, component)
    else removeComponent(this.world, eid, component)
  }

  onGain(component: object, listener: (eid: number) => void): void {
    observe(this.world, onAdd(component), listener)
  }

  /**
   * `listener` may be told twice. It must only take note: a throw would leave the entity half removed.
   * An entity that is being removed still has its components, which tells the two cases apart.
   */
  onLoss(component: object, listener: (eid: number, entityRemoved: boolean) => void): void {
    observe(this.world, onRemove(component), (eid: number) => listener(eid, this.has(eid, component)))
  }
}
