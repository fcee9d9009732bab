import { checkOptions, invalid, isObject } from '../base/errors'
import type { TweenWorld } from '../base/tween-world'
import { makeRig, putRig } from '../clips/add-rig'
import { runtimeOf } from '../engine/runtime-of'
import { Pose } from '../rigs/pose'
import { noSkeleton, type Rig, Rigs } from '../rigs/rigs'
import { checkSkeleton, type Skeleton, type SkeletonData } from '../rigs/skeleton'
import { type Components, LANES, transformFields } from '../rigs/transforms'
import type { Runtime } from '../runtime/runtime'

/**
 * The game's components that say where a character is. Any of them may be left out.
 *
 * @example
 * const whereabouts: CharacterComponents = { Position, Rotation }
 */
export interface CharacterComponents {
  /** With the fields x, y and z. */
  Position?: object
  /** A quaternion: x, y, z and w. */
  Rotation?: object
  Scale?: object
}

/**
 * Gives an entity a pose of a skeleton, at rest. It is a rig whose bones are no entities, and replaces any other.
 *
 * @example
 * addSkeleton(world, eid, skeleton, { Position, Rotation })
 */
export function addSkeleton(
  world: TweenWorld,
  eid: number,
  skeleton: SkeletonData,
  components: CharacterComponents = {},
): void {
  const runtime = runtimeOf(world)
  runtime.entities.checkAlive('eid', eid)
  if (eid === 0) throw invalid('eid', 'an entity', eid)
  checkSkeleton(skeleton)
  checkOptions(components, ['Position', 'Rotation', 'Scale'])
  const given = Object.entries(components).filter(([, component]) => component !== undefined)
  putRig(runtime, makePosedRig(runtime, eid, skeleton, Object.fromEntries(given)))
}

/** Throws if a component is no transform. The rig is not the entity's yet. */
export function makePosedRig(
  runtime: Runtime,
  root: number,
  skeleton: Skeleton,
  components: Components,
): Rig {
  const rig = makeRig(runtime, root, { nodes: [], components })
  const fields = transformFields(rig.components)
  for (const [lane, [name, key]] of LANES.entries()) {
    // A game in the plane has no z.
    if (isObject(components[name]) && !fields[lane] && (key !== 'z' || name === 'Rotation'))
      throw invalid(name, `a component with the field ${key}`, components[name])
  }
  return { ...rig, hierarchy: skeleton.hierarchy, pose: new Pose(skeleton) }
}

export type PosedRig = Rig & { readonly pose: Pose }

export function posedRigOf({ features, entities }: Runtime, name: string, eid: number): PosedRig {
  const rig = features.get(Rigs)?.of(eid)
  if (rig?.pose) return rig as PosedRig
  entities.checkId(name, eid)
  throw noSkeleton(eid)
}

/**
 * Ten numbers for each of an entity's bones: its position, quaternion and scale, relative to its parent. It is the same
 * array for the pose's life, and may be written to. Undefined if the entity has no skeleton.
 *
 * @example
 * const head = skeleton.boneNames.indexOf('head')
 * getPose(world, eid)?.fill(2, head * 10 + 7, head * 10 + 10) // twice the size
 */
export function getPose(world: TweenWorld, eid: number): Float32Array | undefined {
  const { features, entities } = runtimeOf(world)
  entities.checkId('eid', eid)
  return features.get(Rigs)?.of(eid)?.pose?.page
}
