import { BufferAttribute, BufferGeometry, Group, Mesh, MeshStandardMaterial } from 'three'

const attribute = (numbers, name = '') =>
  Object.assign(new BufferAttribute(new Float32Array(numbers), 3), { name })

/** A triangle with the morph targets smile and blink. */
export function makeFace(isRelative = true) {
  const geometry = new BufferGeometry()
  geometry.setAttribute('position', attribute([0, 0, 0, 1, 0, 0, 0, 1, 0]))
  geometry.setAttribute('normal', attribute([0, 0, 1, 0, 0, 1, 0, 0, 1]))
  geometry.morphAttributes.position = [
    attribute([4, 0, 0, 4, 0, 0, 5, 0, 0], 'smile'),
    attribute([0, 2, 0, 0, 2, 1, 0, 3, 0], 'blink'),
  ]
  geometry.morphAttributes.normal = [
    attribute([1, 0, 0, 1, 0, 0, 1, 0, 0], 'smile'),
    attribute([0, 0, 0, 0, 0, 0, 0, 1, 0], 'blink'),
  ]
  geometry.morphTargetsRelative = isRelative
  return Object.assign(new Mesh(geometry, new MeshStandardMaterial()), { name: 'face' })
}

export const groupOf = (...children) => new Group().add(...children)
