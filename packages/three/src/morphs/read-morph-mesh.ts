import { createMorphMesh, type MorphMesh } from 'bitecs-tween'
import type { BufferAttribute, InterleavedBufferAttribute, Mesh } from 'three'
import { invalid } from '../checks'
import { countTargets, targetNames } from './targets'

type Attribute = BufferAttribute | InterleavedBufferAttribute

/**
 * Makes a morph mesh of the positions, normals and tangents of a Mesh, Line or Points and its morph targets,
 * for blending on the CPU.
 *
 * @example
 * addMorph(world, eid, readMorphMesh(mesh))
 */
export function readMorphMesh(mesh: Pick<Mesh, 'geometry' | 'morphTargetDictionary'>): MorphMesh {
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
