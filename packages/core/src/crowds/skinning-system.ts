import { invalid, isObject } from '../base/errors'
import type { TweenWorld } from '../base/tween-world'
import { runtimeOf } from '../engine/runtime-of'
import { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import { type Components, IDENTITY, Transform, transformFields } from '../rigs/transforms'
import type { Runtime } from '../runtime/runtime'
import { posedRigOf } from './add-skeleton'
import { type Crowd, Matrices } from './crowd'

const access = /* @__PURE__ */ new Access()
const channels: (Channel | undefined)[] = []

/**
 * Fills a crowd with the world and skinning matrices of some entities that have its skeleton, in their order. Run it
 * after `updateTweens`. If it throws, the matrices are as they were.
 *
 * @example
 * skinningSystem(world, query(world, [Position]), crowd)
 */
export function skinningSystem<World extends TweenWorld>(
  world: World,
  entities: ArrayLike<number>,
  crowd: Crowd,
): World {
  const runtime = runtimeOf(world)
  if (!isObject(entities) || !(entities.length >= 0))
    throw invalid('entities', 'an array, such as a query gives', entities)
  if (!(crowd instanceof Matrices)) throw invalid('crowd', 'one from createCrowd', crowd)
  const count = entities.length
  if (count > crowd.capacity)
    throw new RangeError(
      `There are ${count} entities, but the crowd was made for ${crowd.capacity}. Make a larger one.`,
    )
  try {
    readTransforms(runtime, entities, crowd)
  } finally {
    channels.fill(undefined)
  }
  const kernel = crowd.kernel(runtime.settings.simd)
  for (let place = 0; place < count; place++)
    crowd.fill(kernel, place, posedRigOf(runtime, 'each of entities', entities[place]).pose.page)
  crowd.count = count
  crowd.version++
  return world
}

function readTransforms(
  runtime: Runtime,
  entities: ArrayLike<number>,
  { skeleton, transforms }: Matrices,
): void {
  let known: Components | undefined
  for (let place = 0, at = 0; place < entities.length; place++) {
    const { root, pose, components } = posedRigOf(runtime, 'each of entities', entities[place])
    if (pose.skeleton !== skeleton) throw new TypeError(`Entity ${root} has another skeleton than the crowd.`)
    access.point(runtime, root)
    for (let lane = 0; components !== known && lane < Transform.Length; lane++)
      channels[lane] = transformFields(components)[lane]?.channel(runtime, access)
    known = components
    for (let lane = 0; lane < Transform.Length; lane++, at++) {
      const channel = channels[lane]
      channel?.read(access)
      transforms[at] = channel ? access.value : IDENTITY[lane]
    }
  }
}
