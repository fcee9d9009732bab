import { reserve, SHAPE_ALIGNMENT, type Slab } from '@bitecs-tween/kernel'
import type { MorphMeshDefinition } from './create-morph-mesh'

declare const brand: unique symbol

/**
 * Shapes that any number of entities, in any worlds, blend with weights of their own.
 *
 * @example
 * const canSmile = (mesh: MorphMesh) => mesh.targetNames.includes('smile')
 */
export interface MorphMesh {
  readonly [brand]: true
  /** By index. Undefined for a target without a name. */
  readonly targetNames: readonly (string | undefined)[]
  /** 0 for a mesh of weights alone. */
  readonly vertexCount: number
}

/**
 * An entity's blended vertices. Positions and normals have three numbers each.
 *
 * @example
 * const { position, normal }: MorphedVertices = getMorphedVertices(world, eid)
 */
export interface MorphedVertices {
  readonly position: Float32Array
  /** Of unit length. Present if the mesh's base has normals. */
  readonly normal?: Float32Array
  /** Four numbers each: x, y and z of unit length, and the base's w. Present if the base has tangents. */
  readonly tangent?: Float32Array
}

type Attribute = keyof MorphedVertices

const ATTRIBUTES = ['position', 'normal', 'tangent'] as const

/** A mesh as it lies in a kernel's memory: a term list, a place for the result, and then the shapes. */
export class Mesh implements MorphMesh {
  declare readonly [brand]: true
  readonly targetNames: readonly (string | undefined)[]
  readonly vertexCount: number
  readonly hasNormals: boolean
  /** The base's, with their w, which is not blended. */
  readonly baseTangents: Float32Array | undefined
  private readonly indices = new Map<string, number>()
  private readonly isNormalized: boolean
  private readonly slab: Slab
  /** The length of a padded shape. Like the addresses, it is in bytes. */
  private readonly length: number
  private readonly terms: number
  private readonly result: number
  private view: Float32Array | undefined = undefined
  /** The address of the base and then of each target. −1 for a target without that attribute. */
  private readonly shapes: Record<Attribute, number[]> = { position: [], normal: [], tangent: [] }

  /** `data` must have been checked. It is copied. */
  constructor({ base, targets, method }: MorphMeshDefinition) {
    const floats = base?.position.length ?? 0
    this.targetNames = Object.freeze(targets.map((target) => target.name))
    this.targetNames.forEach((name, index) => {
      if (name !== undefined) this.indices.set(name, index)
    })
    this.vertexCount = floats / 3
    this.hasNormals = base?.normal !== undefined
    this.baseTangents = base?.tangent && Float32Array.from(base.tangent)
    this.isNormalized = method === 'normalized'
    this.length = Math.ceil(floats / SHAPE_ALIGNMENT) * SHAPE_ALIGNMENT * 4

    const tangent = this.baseTangents?.filter((_, i) => i % 4 < 3)
    const all = floats > 0 ? [{ position: base?.position, normal: base?.normal, tangent }, ...targets] : []
    const count = ATTRIBUTES.flatMap((attribute) => all.filter((shape) => shape[attribute])).length
    const termBytes = Math.ceil(all.length / 2) * 16
    const { slab, address } = reserve(termBytes + (count + 1) * this.length)
    this.slab = slab
    this.terms = address
    this.result = address + termBytes
    let last = this.result
    for (const attribute of ATTRIBUTES) {
      for (const shape of all) {
        const numbers = shape[attribute]
        if (numbers) last += this.length
        if (numbers) slab.floats.set(numbers, last / 4)
        this.shapes[attribute].push(numbers ? last : -1)
      }
    }
  }

  /** The index of the target with a name, or with an index given as text. −1 if there is none. */
  indexOf(key: string): number {
    const index = this.indices.get(key) ?? (/^(0|[1-9]\d*)$/.test(key) ? Number(key) : -1)
    return index < this.targetNames.length ? index : -1
  }

  /** Blends one attribute. Returns x, y and z for each vertex, in a view that the next blend overwrites. */
  blend(attribute: Attribute, weights: Float32Array, simd: boolean): Float32Array {
    const { floats, addresses } = this.slab
    const shapes = this.shapes[attribute]
    const first = this.terms / 4
    let count = 1
    let baseWeight = 1
    for (let target = 0; target < weights.length; target++) {
      if (weights[target] === 0 || shapes[target + 1] < 0) continue
      if (this.isNormalized) baseWeight -= weights[target]
      addresses[first + count * 2] = shapes[target + 1]
      floats[first + count++ * 2 + 1] = weights[target]
    }
    addresses[first] = shapes[0]
    floats[first + 1] = baseWeight

    const kernel = this.slab.kernel(simd)
    kernel.blend(this.result, this.length, this.terms, count)
    if (attribute !== 'position') kernel.normalize(this.result, this.length)
    this.view ??= floats.subarray(this.result / 4, this.result / 4 + this.vertexCount * 3)
    return this.view
  }
}
