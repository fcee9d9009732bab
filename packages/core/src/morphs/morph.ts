import type { Mesh, MorphedVertices } from './mesh'

/** One entity's weights, and the vertices that they give. */
export class Morph {
  /** The game holds this array too, and may write to it at any time. */
  readonly weights: Float32Array
  readonly vertices: MorphedVertices
  /** The weights as last blended, with 0 for any that was not finite. */
  private readonly blended: Float32Array
  /** Whether the renderer has yet to hear of it. */
  isNew = true

  constructor(
    readonly eid: number,
    readonly mesh: Mesh,
    simd: boolean,
  ) {
    this.weights = new Float32Array(mesh.targetNames.length)
    this.blended = new Float32Array(mesh.targetNames.length)
    const position = new Float32Array(mesh.vertexCount * 3)
    this.vertices = {
      position,
      ...(mesh.hasNormals && { normal: new Float32Array(position.length) }),
      ...(mesh.baseTangents && { tangent: mesh.baseTangents.slice() }),
    }
    this.blend(simd)
  }

  /** Blends if a weight has changed. True if the renderer has something to upload. */
  update(simd: boolean): boolean {
    const { weights, blended, isNew } = this
    let changed = false
    for (let i = 0; i < weights.length; i++) {
      const weight = Number.isFinite(weights[i]) ? weights[i] : 0
      changed ||= weight !== blended[i]
      blended[i] = weight
    }
    if (changed) this.blend(simd)
    this.isNew = false
    return changed || isNew
  }

  private blend(simd: boolean): void {
    const { mesh, vertices, blended } = this
    if (mesh.vertexCount === 0) return
    vertices.position.set(mesh.blend('position', blended, simd))
    vertices.normal?.set(mesh.blend('normal', blended, simd))
    if (vertices.tangent) copyDirections(mesh.blend('tangent', blended, simd), vertices.tangent)
  }
}

/** Copies each x, y and z, and leaves each w. */
function copyDirections(directions: Float32Array, tangents: Float32Array): void {
  for (let from = 0, to = 0; from < directions.length; from += 3, to += 4) {
    tangents[to] = directions[from]
    tangents[to + 1] = directions[from + 1]
    tangents[to + 2] = directions[from + 2]
  }
}
