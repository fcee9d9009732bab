import type { ClipData, MorphMesh } from 'bitecs-tween'

/**
 * What moves in a glTF file. Its lists are in the file's order. It belongs to no world, and keeps nothing
 * of the document.
 *
 * @example
 * const run = model.clips.find(({ name }) => name === 'Run')
 */
export interface Model {
  readonly clips: readonly ClipData[]
  readonly nodes: readonly ModelNode[]
  readonly meshes: readonly ModelMesh[]
  /** A sentence for each thing in the file that was left out, which names it. */
  readonly unsupported: readonly string[]
}

/**
 * A node at rest. Its transform is relative to its parent.
 *
 * @example
 * const childrenOf = ({ children }: ModelNode) => children.map((index) => model.nodes[index])
 */
export interface ModelNode {
  readonly name: string | undefined
  /** An index in the model's nodes, or −1 for a node at the top. */
  readonly parent: number
  readonly children: readonly number[]
  readonly translation: readonly number[]
  /** A quaternion: x, y, z, w. */
  readonly rotation: readonly number[]
  readonly scale: readonly number[]
  /** An index in the model's meshes, or −1. */
  readonly mesh: number
  /** One for each morph target of the mesh: the node's own, or else the mesh's, or else 0. */
  readonly weights: readonly number[]
}

/**
 * A mesh. The vertices of its primitives are joined, in order, in one morph.
 *
 * @example
 * const { start, count } = model.meshes[0].primitives[1]
 * getMorphedVertices(world, eid).position.subarray(start * 3, (start + count) * 3)
 */
export interface ModelMesh {
  readonly name: string | undefined
  /** Undefined if the mesh has no morph targets. */
  readonly morph: MorphMesh | undefined
  /** Each primitive's first vertex in the morph, and how many it has. */
  readonly primitives: readonly { readonly start: number; readonly count: number }[]
}

export function checkModel(model: Model): void {
  if (!Array.isArray(model?.nodes) || !Array.isArray(model.meshes)) {
    throw new TypeError('model must be what readModel(document) gives.')
  }
}
