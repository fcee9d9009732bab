import type { Mesh, Primitive, PrimitiveTarget } from '@gltf-transform/core'
import { createMorphMesh } from 'bitecs-tween'
import type { Report } from './messages'
import type { ModelMesh } from './model'
import { readNumbers } from './read-numbers'
import { readTargetNames } from './read-target-names'

const SEMANTICS = ['POSITION', 'NORMAL', 'TANGENT']

/** Joins a mesh's primitives in one morph mesh, if any has morph targets. */
export function readMesh(mesh: Mesh, withVertices: boolean, report: Report): ModelMesh {
  const name = mesh.getName() || undefined
  const sources = mesh.listPrimitives()
  let vertexCount = 0
  const primitives = sources.map((primitive) => {
    const count = primitive.getAttribute('POSITION')?.getCount() ?? 0
    vertexCount += count
    return { start: vertexCount - count, count }
  })
  const targetCount = countTargets(sources)
  if (targetCount === 0) return { name, morph: undefined, primitives }
  const names = readTargetNames(mesh, targetCount, report)
  if (!withVertices)
    return { name, morph: createMorphMesh({ targets: names.map((name) => ({ name })) }), primitives }
  reportAttributes(sources, report)

  /** One attribute of the base or of a target, with zeros where a primitive lacks it. Undefined if all do. */
  const join = (semantic: string, target?: number): Float32Array | undefined => {
    const size = semantic === 'TANGENT' && target === undefined ? 4 : 3
    let joined: Float32Array | undefined
    for (const [i, primitive] of sources.entries()) {
      const { start, count } = primitives[i]
      const holder: Primitive | PrimitiveTarget | undefined =
        target === undefined ? primitive : primitive.listTargets()[target]
      const accessor = holder?.getAttribute(semantic)
      if (!accessor || !primitive.getAttribute(semantic) || !primitive.getAttribute('POSITION')) continue
      const label = `${semantic} of ${target === undefined ? '' : `target ${target} of `}primitive ${i}`
      const numbers = readNumbers(label, accessor, `VEC${size}`)
      if (numbers.length !== count * size) {
        throw new RangeError(`${label} must have ${count} vertices, but has ${numbers.length / size}.`)
      }
      joined ??= new Float32Array(vertexCount * size)
      joined.set(numbers, start * size)
    }
    return joined
  }
  const shape = (target?: number) => ({
    position: join('POSITION', target) ?? new Float32Array(vertexCount * 3),
    normal: join('NORMAL', target),
    tangent: join('TANGENT', target),
  })
  const targets = names.map((name, i) => ({ name, ...shape(i) }))
  return { name, morph: createMorphMesh({ base: shape(), targets, method: 'relative' }), primitives }
}

/** A primitive may have no targets, and then stays as it is. */
function countTargets(primitives: readonly Primitive[]): number {
  const counts = primitives.map((primitive) => primitive.listTargets().length)
  const first = counts.findIndex((count) => count > 0)
  const odd = counts.findIndex((count) => count > 0 && count !== counts[first])
  if (odd < 0) return counts[first] ?? 0
  throw new RangeError(
    `primitive ${odd} must have ${counts[first]} morph targets, like primitive ${first}, but has ${counts[odd]}.`,
  )
}

function reportAttributes(primitives: readonly Primitive[], report: Report): void {
  for (const [i, primitive] of primitives.entries()) {
    for (const semantic of primitive.listTargets().flatMap((target) => target.listSemantics())) {
      if (!SEMANTICS.includes(semantic)) report(`${semantic} is not morphed.`)
      else if (!primitive.getAttribute(semantic))
        report(`${semantic} is not morphed in primitive ${i}, whose base has none.`)
    }
  }
}
