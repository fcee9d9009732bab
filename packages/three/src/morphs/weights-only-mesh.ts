import { addTweenExtension, createMorphMesh, type MorphMesh, type TweenExtension } from 'bitecs-tween'
import type { Mesh } from 'three'
import { targetNames } from './targets'

/** By their names. Copies of a model then share one. */
const weightsOnlyMeshes = new Map<string, MorphMesh>()

/** For a mesh that three.js morphs itself. */
export function weightsOnlyMesh(mesh: Mesh): MorphMesh {
  addTweenExtension(BY_NAMES)
  return meshOf(targetNames(mesh, mesh.morphTargetInfluences?.length ?? 0))
}

function meshOf(names: readonly (string | null | undefined)[]): MorphMesh {
  const key = JSON.stringify(names)
  const mesh =
    weightsOnlyMeshes.get(key) ??
    createMorphMesh({ targets: names.map((name) => ({ name: name ?? undefined })) })
  weightsOnlyMeshes.set(key, mesh)
  return mesh
}

/** The game never sees such a mesh, and so cannot name it. */
const BY_NAMES: TweenExtension = {
  name: 'bitecs-tween/three weights',
  describe(thing) {
    const names = (thing as Partial<MorphMesh>).targetNames
    return Array.isArray(names) && weightsOnlyMeshes.get(JSON.stringify(names)) === thing ? names : undefined
  },
  make: (names) => meshOf(names as (string | null)[]),
}
