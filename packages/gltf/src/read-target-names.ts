import type { Mesh } from '@gltf-transform/core'
import type { Report } from './messages'

/** The names of a mesh's morph targets, without those that would not tell one target from another. */
export function readTargetNames(mesh: Mesh, count: number, report: Report): (string | undefined)[] {
  const given = givenNames(mesh)
  const indices = Array.from({ length: count }, (_, i) => String(i))
  return indices.map((index, i) => {
    const name = given[i]
    // glTF-Transform calls a target without a name by its index.
    if (typeof name !== 'string' || name === '' || name === index) return undefined
    if (given.indexOf(name) === i && !indices.includes(name)) return name
    report(`morph target ${i} goes by its index alone, because '${name}' means another.`)
    return undefined
  })
}

/** Some exporters put the names on the primitives, and a document made in code has them on the targets. */
function givenNames(mesh: Mesh): readonly unknown[] {
  const morphed = mesh.listPrimitives().filter((primitive) => primitive.listTargets().length > 0)
  const listed = [mesh, ...morphed].map((part) => part.getExtras()?.targetNames).find(Array.isArray)
  return listed ?? morphed[0].listTargets().map((target) => target.getName())
}
