import { type ClipChannel, type ClipData, createClip, MorphWeights } from 'bitecs-tween'
import type { Mesh, Object3D } from 'three'
import { invalid } from '../checks'
import { TRANSFORMS } from '../components'
import { listObjects } from '../objects/spawn-object'

/**
 * Keys that hold all below an object as it is now, with its morph weights, for the root that `spawnObject` gives it or
 * a clone. Read before any clip has played, they are its rest pose. They leave the root where it is.
 *
 * @example
 * const rest = readPose(gltf.scene)
 * playTween(world, spawnObject(world, gltf.scene).root, clip(rest, { mode: 'hold', crossFade: 0.3 }))
 */
export function readPose(object: Object3D): ClipData {
  if (!object?.isObject3D) throw invalid('object', 'an Object3D, such as gltf.scene', object)
  const channels = listObjects(object).flatMap((each, target): ClipChannel[] => {
    const transforms = (each === object ? [] : TRANSFORMS).map(({ name, property, fields }) => ({
      target,
      component: name,
      fields,
      quaternion: property === 'quaternion',
      times: [0],
      values: each[property].toArray(),
    }))
    const weights = (each as Mesh).morphTargetInfluences ?? []
    const morph = {
      target,
      component: MorphWeights,
      fields: [...weights.keys()],
      times: [0],
      values: weights,
    }
    return weights.length > 0 ? [...transforms, morph] : transforms
  })
  return createClip({ name: 'pose', channels, skipMissing: true })
}
