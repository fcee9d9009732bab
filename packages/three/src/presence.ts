import { $internal, type InternalWorld } from 'bitecs'

const NONE: readonly number[] = []

/** `hasComponent` for many entities in a row, with the component looked up once. */
export class Presence {
  private masks = NONE
  private bit = 0

  /** It is right until the world is reset or a component is first used. */
  open(world: object, component: object): void {
    const { componentMap, entityMasks } = (world as InternalWorld)[$internal]
    const registered = componentMap.get(component)
    this.masks = registered ? entityMasks[registered.generationId] : NONE
    this.bit = registered?.bitflag ?? 0
  }

  has(eid: number): boolean {
    return this.bit !== 0 && (this.masks[eid] & this.bit) !== 0
  }
}
