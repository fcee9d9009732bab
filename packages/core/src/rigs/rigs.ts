import type { Keeper } from '../base/keeper'
import { SideColumn } from '../base/side-column'
import type { Runtime } from '../runtime/runtime'
import type { Feature } from '../state/features'

/** What clips that are played on one entity may refer to. */
export interface Rig {
  readonly root: number
  readonly nodes: readonly number[]
  /** For some of the first nodes, the place of the one above, or −1. */
  readonly parents: readonly number[]
  readonly places: ReadonlyMap<string, number>
  readonly components: Readonly<Record<string, object>>
  /** Tells its entities from later ones with the same ids, as a tween's does. */
  readonly serial: number
}

/** One world's rigs. */
export class Rigs implements Feature {
  readonly byIndex = new SideColumn<Rig>()

  constructor(private readonly runtime: Runtime) {}

  keep(keeper: Keeper): void {
    keeper.keepList(this.byIndex.items)
  }

  of(root: number): Rig | undefined {
    const { ecs, entities } = this.runtime
    const rig = this.byIndex.get(root & ecs.indexMask)
    return rig?.root === root && !entities.wasRemovedAfter(root, rig.serial) ? rig : undefined
  }

  /** 0 if the rig has no such node, or that has been removed. */
  node(rig: Rig | undefined, target: string | number): number {
    const eid = rig?.nodes[typeof target === 'string' ? (rig.places.get(target) ?? -1) : target]
    return rig && eid && !this.runtime.entities.wasRemovedAfter(eid, rig.serial) ? eid : 0
  }
}
