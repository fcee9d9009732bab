import { MORPHING, reserve, SHAPE_ALIGNMENT, type Slab } from '@bitecs-tween/kernel'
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

/** How many floats are blended at a time, so that they are still in the cache when they are copied out. */
const PIECE = SHAPE_ALIGNMENT * 128

/** A mesh as it lies in a kernel's memory: a term list, a place for a piece of the result, and then the shapes. */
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
  /** Views of the result: of a whole piece, and of the last. */
  private readonly piece: Float32Array
  private readonly lastPiece: Float32Array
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
    const resultBytes = Math.min(PIECE * 4, this.length)
    const { slab, address } = reserve(termBytes + resultBytes + count * this.length)
    this.slab = slab
    this.terms = address
    this.result = address + termBytes
    this.piece = slab.floats.subarray(this.result / 4, (this.result + resultBytes) / 4)
    this.lastPiece = this.piece.subarray(0, floats % PIECE || PIECE)
    let last = this.result + resultBytes - this.length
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

  /** Blends one attribute into `out`. A tangent's w is left as it is. */
  blend(attribute: Attribute, weights: Float32Array, simd: boolean, out: Float32Array): void {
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

    const kernel = this.slab.kernel(MORPHING, simd)
    for (let at = 0; at < this.length / 4; at += PIECE) {
      const bytes = Math.min(PIECE * 4, this.length - at * 4)
      const piece = at + PIECE < this.length / 4 ? this.piece : this.lastPiece
      kernel.blend(this.result, bytes, this.terms, count)
      if (attribute !== 'position') kernel.normalize(this.result, bytes)
      if (attribute === 'tangent') copyDirections(piece, out, (at / 3) * 4)
      else out.set(piece, at)
      for (let term = 0; term < count; term++) addresses[first + term * 2] += bytes
    }
  }
}

/** Copies each x, y and z to `tangents` from `at` on, and leaves each w. */
function copyDirections(directions: Float32Array, tangents: Float32Array, at: number): void {
  for (let from = 0, to = at; from < directions.length; from += 3, to += 4) {
    tangents[to] = directions[from]
    tangents[to + 1] = directions[from + 1]
    tangents[to + 2] = directions[from + 2]
  }
}
