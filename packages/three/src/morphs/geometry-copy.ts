import type { MorphedVertices } from 'bitecs-tween'
import { BufferAttribute, type BufferGeometry, DynamicDrawUsage } from 'three'
import { refreshBounds } from './bounds'

const SIZES = [
  ['position', 3],
  ['normal', 3],
  ['tangent', 4],
] as const

/** A geometry that shows a range of one morph's vertices. */
export class GeometryCopy {
  /** Position first. */
  private readonly pairs: { source: Float32Array; attribute: BufferAttribute }[] = []

  /** Gives the geometry attributes of its own, as it may share its present ones, or have them quantised. */
  constructor(
    private readonly geometry: BufferGeometry,
    vertices: MorphedVertices,
    { start, count }: { start: number; count: number },
  ) {
    const isEmpty = !geometry.hasAttribute('position')
    // Frees the GPU buffers of the old ones. The renderer uploads the geometry again when it next draws it.
    geometry.dispose()
    for (const [name, size] of SIZES) {
      const source = vertices[name]?.subarray(start * size, (start + count) * size)
      // A primitive that lacks an attribute has only zeros for it in the morph.
      if (!source || !(isEmpty || geometry.hasAttribute(name))) continue
      const attribute = new BufferAttribute(source.slice(), size).setUsage(DynamicDrawUsage)
      geometry.setAttribute(name, attribute)
      this.pairs.push({ source, attribute })
    }
    // The GPU would otherwise morph the vertices a second time.
    geometry.morphAttributes = {}
    refreshBounds(geometry, this.pairs[0].source)
  }

  update(): void {
    for (let i = 0; i < this.pairs.length; i++) {
      const { source, attribute } = this.pairs[i]
      attribute.array.set(source)
      attribute.needsUpdate = true
    }
    refreshBounds(this.geometry, this.pairs[0].source)
  }
}
