import { createMorphMesh, type MorphMesh } from 'bitecs-tween'
import type { BufferAttribute, BufferGeometry, InterleavedBufferAttribute, Mesh } from 'three'
import { invalid } from '../checks'

type Attribute = BufferAttribute | InterleavedBufferAttribute

/** A Mesh, Line or Points. */
type Morphable = Pick<Mesh, 'geometry' | 'morphTargetDictionary'>

/**
 * Makes a morph mesh of the positions, normals and tangents of a three.js mesh and its morph targets,
 * for blending on the CPU.
 *
 * @example
 * addMorph(world, eid, readMorphMesh(face))
 */
export function readMorphMesh(mesh: Morphable): MorphMesh {
  if (!mesh?.geometry?.isBufferGeometry) throw invalid('mesh', 'a Mesh, Line or Points', mesh)
  const { geometry } = mesh
  const count = countTargets(geometry)
  if (count === 0) throw new TypeError("The mesh's geometry has no morphAttributes.")
  const position = numbersOf(geometry.getAttribute('position'))
  if (!position) throw new TypeError("The mesh's geometry has no position attribute.")
  const normal = numbersOf(geometry.getAttribute('normal'))
  const tangent = numbersOf(geometry.getAttribute('tangent'), 4)
  const shapes: Record<string, Attribute[] | undefined> = geometry.morphAttributes
  const unmoved = geometry.morphTargetsRelative ? new Float32Array(position.length) : position
  return createMorphMesh({
    base: { position, normal, tangent },
    targets: targetNames(mesh, count).map((name, i) => ({
      name,
      position: numbersOf(shapes.position?.[i]) ?? unmoved,
      normal: normal && numbersOf(shapes.normal?.[i]),
      tangent: tangent && numbersOf(shapes.tangent?.[i]),
    })),
    method: geometry.morphTargetsRelative ? 'relative' : 'normalized',
  })
}

export function countTargets({ morphAttributes: { position, normal, color } }: BufferGeometry): number {
  return (position ?? normal ?? color)?.length ?? 0
}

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

/** Leaves out a name that is an index, which three.js gives to a target without one. */
function targetNames({ morphTargetDictionary = {} }: Morphable, count: number): (string | undefined)[] {
  const indices = Array.from({ length: count }, (_, i) => String(i))
  const names = Object.keys(morphTargetDictionary).filter((name) => !indices.includes(name))
  return indices.map((_, i) => names.find((name) => morphTargetDictionary[name] === i))
}

/** Plain floats, however the attribute is interleaved or quantised. */
function numbersOf(attribute: Attribute | undefined, size = 3): Float32Array | undefined {
  if (!attribute) return undefined
  const numbers = new Float32Array(attribute.count * size)
  for (let i = 0; i < attribute.count; i++) {
    numbers[i * size] = attribute.getX(i)
    numbers[i * size + 1] = attribute.getY(i)
    if (attribute.itemSize > 2) numbers[i * size + 2] = attribute.getZ(i)
    if (size > 3) numbers[i * size + 3] = attribute.itemSize > 3 ? attribute.getW(i) : 1
  }
  return numbers
}
