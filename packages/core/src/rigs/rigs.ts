import type { Keeper } from '../base/keeper'
import { SideColumn } from '../base/side-column'
import type { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import type { Runtime } from '../runtime/runtime'
import type { Feature } from '../state/features'
import { Hierarchy } from './hierarchy'
import { type Pose, PoseChannel } from './pose'
import { type Components, Transform, transformFields } from './transforms'

/** What clips that are played on one entity may refer to. Its nodes are entities, or else the bones of its pose. */
export interface Rig {
  readonly root: number
  readonly hierarchy: Hierarchy
  readonly nodes: readonly number[]
  readonly pose: Pose | undefined
  readonly components: Components
  /** Tells its entities from later ones with the same ids, as a tween's does. */
  readonly serial: number
}

/** One world's rigs. */
export class Rigs implements Feature {
  readonly byIndex = new SideColumn<Rig>()
  /** By place in a pose. */
  private readonly channels = new SideColumn<Channel>()
  // Those of the last rig that was made, which the next is likely to fit.
  private hierarchy: Hierarchy | undefined = undefined
  private components: Components = {}

  constructor(private readonly runtime: Runtime) {}

  keep(keeper: Keeper): void {
    keeper.keepList(this.byIndex.items)
    for (const rig of this.byIndex.items) if (rig?.pose) keeper.keepArray(rig.pose.page)
  }

  /** It goes after the tweens that use it. */
  entityRemoved(eid: number): void {
    const { ecs, deferred } = this.runtime
    const index = eid & ecs.indexMask
    const rig = this.byIndex.get(index)
    if (rig?.root === eid)
      deferred.push(() => this.byIndex.get(index) === rig && this.byIndex.set(index, undefined))
  }

  of(root: number): Rig | undefined {
    const { ecs, entities } = this.runtime
    const rig = this.byIndex.get(root & ecs.indexMask)
    return rig?.root === root && !entities.wasRemovedAfter(root, rig.serial) ? rig : undefined
  }

  /** 0 if the rig has no such node, or that has been removed. */
  node(rig: Rig | undefined, target: string | number): number {
    const eid = rig?.nodes[rig.hierarchy.placeOf(target)]
    return rig && eid && !this.runtime.entities.wasRemovedAfter(eid, rig.serial) ? eid : 0
  }

  poseAt({ eid, index }: Access): Pose {
    const pose = this.byIndex.get(index)?.pose
    if (pose) return pose
    throw noSkeleton(eid)
  }

  poseChannel(place: number): Channel {
    if (!this.channels.get(place)) this.channels.set(place, new PoseChannel(this, place))
    return this.channels.get(place) as Channel
  }

  /** Points `access` at one number of a node's transform, or for the node −1, of the root's. Undefined if there is none. */
  transformChannel(rig: Rig, node: number, lane: number, access: Access): Channel | undefined {
    const { runtime } = this
    access.point(runtime, rig.pose || node < 0 ? rig.root : this.node(rig, node))
    if (rig.pose && node >= 0) return this.poseChannel(node * Transform.Length + lane)
    return access.eid === 0 ? undefined : transformFields(rig.components)[lane]?.channel(runtime, access)
  }

  /** Throws if they are bad. */
  hierarchyOf(names: Hierarchy['names'], parents: ArrayLike<number>, count: number): Hierarchy {
    if (!this.hierarchy?.fits(names, parents, count)) this.hierarchy = new Hierarchy(names, parents, count)
    return this.hierarchy
  }

  copyOf(components: Components): Components {
    const [given, known] = [Object.entries(components), Object.entries(this.components)]
    const fits =
      given.length === known.length &&
      given.every(([name, each], i) => name === known[i][0] && each === known[i][1])
    if (!fits) this.components = { ...components }
    return this.components
  }
}

export function noSkeleton(eid: number): Error {
  return new RangeError(`Entity ${eid} has no skeleton. Give it one with addSkeleton.`)
}
