import type { Object3D, Skeleton, SkinnedMesh } from 'three'
import { clone } from 'three/addons/utils/SkeletonUtils.js'
import type { Character } from '../characters'

export interface Copy {
  readonly object: Object3D
  readonly skeletons: readonly Skeleton[]
}

/** One for each character, from 1. Both engines have theirs made before they are timed or weighed. */
export function copiesOf({ scene }: Character, count: number): Copy[] {
  return Array.from({ length: count + 1 }, () => {
    const object = clone(scene)
    const meshes = object.getObjectsByProperty('isSkinnedMesh', true) as SkinnedMesh[]
    return { object, skeletons: [...new Set(meshes.map(({ skeleton }) => skeleton))] }
  })
}

export function updateMatrices({ object, skeletons }: Copy): void {
  object.updateMatrixWorld()
  for (let i = 0; i < skeletons.length; i++) skeletons[i].update()
}

/** The sum of how some skinning matrices turn. Their translations depend on the model's units. */
export function sumOfTurns(matrices: Float32Array): number {
  return matrices.reduce((sum, value, i) => (i % 16 < 12 ? sum + value : sum), 0)
}

export function valueOfCopy(copy: Copy): number {
  updateMatrices(copy)
  return copy.skeletons.reduce((sum, { boneMatrices }) => sum + sumOfTurns(boneMatrices as Float32Array), 0)
}
