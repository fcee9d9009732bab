import { createMorphMesh, type MorphMesh } from 'bitecs-tween'
import type { Mesh } from 'three'
import { targetNames } from './targets'

/** By their names. Copies of a model then share one. */
const weightsOnlyMeshes = new Map<string, MorphMesh>()

/** For a mesh that three.js morphs itself. */
export function weightsOnlyMesh(mesh: Mesh): MorphMesh {
  const targets = targetNames(mesh, mesh.morphTargetInfluences?.length ?? 0).map((name) => ({ name }))
  const key = JSON.stringify(targets)
  const morphMesh = weightsOnlyMeshes.get(key) ?? createMorphMesh({ targets })
  weightsOnlyMeshes.set(key, morphMesh)
  return morphMesh
}
