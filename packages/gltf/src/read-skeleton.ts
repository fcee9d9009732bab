import type { Document, Mesh, Skin } from '@gltf-transform/core'
import { createSkeleton, type SkeletonData } from 'bitecs-tween'
import { describe, within } from './messages'
import { indexer, readNodes, rootOf } from './read-nodes'
import { readNumbers } from './read-numbers'

/**
 * Makes a skeleton of a document's nodes and skins, both in the file's order. The clips of `readModel` play on it.
 *
 * @example
 * const skeleton = readSkeleton(await new NodeIO().read('fox.glb'))
 */
export function readSkeleton(document: Document): SkeletonData {
  const root = rootOf(document)
  const indexOfNode = indexer(root.listNodes())
  // What is left out of a node is for readModel to report.
  const bones = readNodes(root, [], () => () => {}).map(({ name, parent, translation, rotation, scale }) => ({
    name,
    parent,
    translation,
    rotation,
    scale,
  }))
  const skins = root.listSkins().map((skin, i) =>
    within(describe('skin', i, skin.getName()), () => {
      const joints = skin.listJoints().map(indexOfNode)
      for (const node of root.listNodes()) if (node.getSkin() === skin) checkJoints(skin, node.getMesh())
      const given = skin.getInverseBindMatrices()
      // The specification allows more matrices than joints.
      const matrices =
        given && Array.from(readNumbers('inverseBindMatrices', given, 'MAT4')).slice(0, joints.length * 16)
      return { name: skin.getName(), joints, inverseBindMatrices: matrices ?? undefined }
    }),
  )
  return createSkeleton({ bones, skins })
}

/** Throws if a vertex follows a joint that the skin lacks. */
function checkJoints(skin: Skin, mesh: Mesh | null): void {
  const { length } = skin.listJoints()
  for (const primitive of mesh?.listPrimitives() ?? []) {
    for (const name of primitive.listSemantics().filter((semantic) => semantic.startsWith('JOINTS_'))) {
      const joints: ArrayLike<number> = primitive.getAttribute(name)?.getArray() ?? []
      const weights = primitive.getAttribute(name.replace('JOINTS', 'WEIGHTS'))?.getArray()
      for (let i = 0; i < joints.length; i++) {
        if (joints[i] < length || weights?.[i] === 0) continue
        throw new RangeError(
          `joint ${joints[i]} is missing. Vertex ${i >> 2} of the mesh '${mesh?.getName()}' follows it, but there are ${length}.`,
        )
      }
    }
  }
}
