import { AnimationMixer, Group, type Skeleton, SkinnedMesh } from 'three'
import { clone } from 'three/addons/utils/SkeletonUtils.js'
import type { Model } from '../shell/model'
import { gaitsOf } from './herd'

export interface Rival {
  steer(speed: number): void
  tick(dt: number): void
}

/** The same characters as three.js moves them, with one mixer for all. */
export function createRival(model: Model, count: number): Rival {
  const all = new Group()
  const mixer = new AnimationMixer(all)
  const skeletons = new Set<Skeleton>()
  const actions = Array.from({ length: count }, () => {
    const copy = clone(model.object)
    all.add(copy)
    copy.traverse((object) => object instanceof SkinnedMesh && skeletons.add(object.skeleton))
    return gaitsOf(model).map((gait) => mixer.clipAction(gait, copy).play())
  })
  return {
    steer(speed) {
      for (const gaits of actions) {
        for (const [at, action] of gaits.entries()) {
          action.weight = Math.max(1 - Math.abs(speed * (gaits.length - 1) - at), 0)
          action.enabled = action.weight > 0
        }
      }
    },
    tick(dt) {
      mixer.update(dt)
      all.updateMatrixWorld()
      for (const skeleton of skeletons) skeleton.update()
    },
  }
}
