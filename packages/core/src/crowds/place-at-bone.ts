import { invalid } from '../base/errors'
import type { TweenWorld } from '../base/tween-world'
import { runtimeOf } from '../engine/runtime-of'
import { Access } from '../fields/access'
import { frameOf } from '../rigs/frame-of'
import { Rigs } from '../rigs/rigs'
import { transformFields } from '../rigs/transforms'
import { useFeature } from '../state/features'
import { posedRigOf } from './add-skeleton'

const access = /* @__PURE__ */ new Access()

/**
 * Puts an entity where a character's bone is now, in the components that `addSkeleton` was given. Call it in each
 * frame, after `updateTweens`, for as long as the one is to follow the other.
 *
 * @example
 * placeAtBone(world, sword, knight, 'hand.R')
 */
export function placeAtBone(world: TweenWorld, eid: number, character: number, bone: string | number): void {
  const runtime = runtimeOf(world)
  runtime.entities.checkAlive('eid', eid)
  if (eid === 0) throw invalid('eid', 'an entity', eid)
  const rig = posedRigOf(runtime, 'character', character)
  const place = rig.hierarchy.require('bone', bone)
  if (!rig.components.Position)
    throw new TypeError(
      `The skeleton of entity ${character} has no Position to write to. Give addSkeleton one.`,
    )
  const { map, rotation, scale } = frameOf(useFeature(runtime, Rigs), rig, [
    place,
    ...rig.hierarchy.ancestorsOf(place),
    -1,
  ])
  const values = [...map.subarray(9), ...rotation, ...scale]
  access.point(runtime, eid)
  const channels = transformFields(rig.components).map((field) => field?.channel(runtime, access))
  for (const channel of channels) channel?.check(access)
  for (const [lane, channel] of channels.entries()) {
    access.value = values[lane]
    channel?.write(access)
  }
}
