import type { Accessor } from '@gltf-transform/core'

/** An accessor's numbers, as glTF-Transform decodes them. It may be the document's own array. */
export function readNumbers(name: string, accessor: Accessor | null, type: string): ArrayLike<number> {
  const array: ArrayLike<number> | null | undefined = accessor?.getArray()
  if (!accessor || !array) throw new TypeError(`${name} has no data.`)
  if (accessor.getType() !== type)
    throw new TypeError(`${name} must be ${type}, but is ${accessor.getType()}.`)
  if (!accessor.getNormalized()) return array
  const numbers = new Float32Array(array.length)
  const element: number[] = []
  for (let i = 0; i < accessor.getCount(); i++)
    numbers.set(accessor.getElement(i, element), i * element.length)
  return numbers
}
