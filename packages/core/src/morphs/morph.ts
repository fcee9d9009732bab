import type { Mesh, MorphedVertices } from './mesh'
import type { WeightPlace } from './weight-pages'

/** One entity's weights, and the vertices that they give. */
export class Morph {
  /** The game holds this array too, and may write to it at any time. */
  readonly weights: Float32Array
  readonly vertices: MorphedVertices
  readonly page: Float32Array
  readonly offset: number
  private readonly count: number
  private readonly blendedPage: Float32Array
  private readonly hasVertices: boolean
  private readonly blended: Float32Array
  /** Whether the renderer has yet to hear of it. */
  isNew = true

  constructor(
    readonly eid: number,
    readonly mesh: Mesh,
    { page, blendedPage, offset }: WeightPlace,
    simd: boolean,
  ) {
    this.page = page
    this.blendedPage = blendedPage
    this.offset = offset
    this.count = mesh.targetNames.length
    this.hasVertices = mesh.vertexCount > 0
    this.weights = page.subarray(offset, offset + this.count)
    this.blended = blendedPage.subarray(offset, offset + this.count)
    const position = new Float32Array(mesh.vertexCount * 3)
    this.vertices = {
      position,
      ...(mesh.hasNormals && { normal: new Float32Array(position.length) }),
      ...(mesh.baseTangents && { tangent: mesh.baseTangents.slice() }),
    }
    if (this.hasVertices) this.blend(simd)
  }

  /** Blends if a weight has changed. True if the renderer has something to upload. */
  update(simd: boolean): boolean {
    const { page, blendedPage, offset, isNew } = this
    let changed = false
    for (let i = offset; i < offset + this.count; i++) {
      const weight = Number.isFinite(page[i]) ? page[i] : 0
      changed ||= weight !== blendedPage[i]
      blendedPage[i] = weight
    }
    if (changed && this.hasVertices) this.blend(simd)
    this.isNew = false
    return changed || isNew
  }

  private blend(simd: boolean): void {
    const { mesh, vertices, blended } = this
    mesh.blend('position', blended, simd, vertices.position)
    if (vertices.normal) mesh.blend('normal', blended, simd, vertices.normal)
    if (vertices.tangent) mesh.blend('tangent', blended, simd, vertices.tangent)
  }
}
