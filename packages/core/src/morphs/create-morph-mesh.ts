import { checkOptions, invalid, isObject, unknown } from '../base/errors'
import { isColumn } from '../fields/column'
import { Mesh, type MorphMesh } from './mesh'

/**
 * A mesh's shapes, as `createMorphMesh` takes them. They have three numbers for each vertex, except the base's
 * tangents, whose fourth is the handedness.
 *
 * @example
 * const onTheGpu: MorphMeshDefinition = { targets: [{ name: 'smile' }, { name: 'blink' }] }
 */
export interface MorphMeshDefinition {
  /** Left out, the mesh has weights alone, for a renderer that morphs on the GPU. */
  base?: { position: ArrayLike<number>; normal?: ArrayLike<number>; tangent?: ArrayLike<number> }
  /** A target without normals or tangents leaves the base's as they are. */
  targets: readonly {
    name?: string
    position?: ArrayLike<number>
    normal?: ArrayLike<number>
    tangent?: ArrayLike<number>
  }[]
  /**
   * `normalized`: targets are whole shapes, and the blend is (1 − Σw)·base + Σw·target.
   * `relative`: targets are offsets, and it is base + Σw·target. Needed if there are vertices.
   */
  method?: 'normalized' | 'relative'
}

const METHODS = ['normalized', 'relative']

/**
 * Checks and copies a mesh's shapes.
 *
 * @example
 * const face = createMorphMesh({
 *   base: { position: neutral },
 *   targets: [{ name: 'smile', position: smiling }],
 *   method: 'normalized',
 * })
 */
export function createMorphMesh(definition: MorphMeshDefinition): MorphMesh {
  checkOptions(definition, ['base', 'targets', 'method'])
  const { base, targets, method } = definition
  if (base !== undefined && !isObject(base)) throw invalid('base', 'an object such as { position }', base)
  if (base) checkOptions(base, ['position', 'normal', 'tangent'])
  const length = base ? checkShape('base.position', base.position) : 0
  if (base?.normal !== undefined) checkShape('base.normal', base.normal, length)
  if (base?.tangent !== undefined) checkShape('base.tangent', base.tangent, length, 4)
  if (typeof method === 'string' && !METHODS.includes(method)) throw unknown('method', method, METHODS)
  if (typeof method !== 'string' && (length > 0 || method !== undefined)) {
    throw invalid(
      'method',
      "'normalized' if targets are whole shapes or 'relative' if they are offsets",
      method,
    )
  }
  if (!Array.isArray(targets)) throw invalid('targets', 'an array', targets)

  const names = new Set<string>()
  for (const [i, target] of (targets as MorphMeshDefinition['targets']).entries()) {
    const label = `targets[${i}]`
    if (!isObject(target)) throw invalid(label, 'an object such as { name, position }', target)
    checkOptions(target, ['name', 'position', 'normal', 'tangent'])
    const { name, position } = target
    if (name !== undefined && (typeof name !== 'string' || names.has(name))) {
      throw invalid(`${label}.name`, 'a string that no other target has', name)
    }
    if (name !== undefined) names.add(name)
    if (length > 0 || position !== undefined) checkShape(`${label}.position`, position, length)
    for (const direction of ['normal', 'tangent'] as const) {
      if (target[direction] === undefined) continue
      if (!base?.[direction])
        throw new TypeError(`${label} has ${direction}s, but base has none. Give it some, or drop these.`)
      checkShape(`${label}.${direction}`, target[direction], length)
    }
  }
  return new Mesh(definition)
}

/** Returns its length. `size` is how many numbers it has for each vertex. */
function checkShape(name: string, shape: unknown, baseLength?: number, size = 3): number {
  if (!isColumn(shape)) throw invalid(name, 'an array of numbers', shape)
  if (baseLength === undefined) {
    if (shape.length % 3 !== 0) throw invalid(`the length of ${name}`, 'a multiple of 3', shape.length)
  } else if (shape.length !== (baseLength / 3) * size) {
    const reason = size === 3 ? 'like that of base.position' : 'x, y, z and w for each vertex'
    throw invalid(`the length of ${name}`, `${(baseLength / 3) * size}, ${reason}`, shape.length)
  }
  for (let i = 0; i < shape.length; i++) {
    const value = shape[i]
    if (typeof value !== 'number' || !Number.isFinite(Math.fround(value))) {
      throw invalid(`${name}[${i}]`, 'a finite number', value)
    }
  }
  return shape.length
}
