import {
  AnimationClip,
  AnimationMixer,
  Mesh,
  NumberKeyframeTrack,
  Object3D,
  QuaternionKeyframeTrack,
  VectorKeyframeTrack,
} from 'three'
import { makeKeys, phaseOf, WEIGHTS, weightsOf } from '../clip-keys'
import { DT } from '../scene'
import type { Engine } from './driver'

/** One mixer for all the objects, which measures a third faster than one for each. */
export const engine: Engine = (scene) => {
  const mixer = new AnimationMixer(new Object3D())
  const { geometry, material } = new Mesh()
  const meshes = Array.from({ length: scene.count + 1 }, () =>
    Object.assign(new Mesh(geometry, material), {
      morphTargetInfluences: new Array<number>(WEIGHTS).fill(0),
    }),
  )
  const clips = weightsOf(scene).map((weight, draw) => {
    const { times, position, rotation, weights } = makeKeys(draw)
    const tracks = [
      new VectorKeyframeTrack('.position', times, position),
      new QuaternionKeyframeTrack('.quaternion', times, rotation),
      new NumberKeyframeTrack('.morphTargetInfluences', times, weights),
    ]
    return { weight, clip: new AnimationClip(`clip ${draw}`, -1, tracks) }
  })
  return {
    start() {
      for (let i = 1; i <= scene.count; i++) {
        for (const { clip, weight } of clips) {
          mixer.clipAction(clip, meshes[i]).setEffectiveWeight(weight).play().time = phaseOf(i)
        }
      }
    },
    tick: () => mixer.update(DT),
    valueOf(i) {
      const { position, quaternion, morphTargetInfluences } = meshes[i]
      return (
        position.y + (clips.length === 1 ? Math.abs(quaternion.w) : 0) + morphTargetInfluences[WEIGHTS - 1]
      )
    },
  }
}
