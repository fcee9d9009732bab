import type { Accessor } from '@gltf-transform/core'

/** The integer that stands for 1, by glTF's component type. */
const UNITS: Readonly<Record<number, number>> = {
  5120: 127,
  5121: 255,
  5122: 32767,
  5123: 65535,
  5125: 4294967295,
}

/**
 * An accessor's numbers, with normalised integers decoded. It may be the document's own array.
 * glTF-Transform has already applied strides and sparse values.
 */
export function readNumbers(name: string, accessor: Accessor | null, type: string): ArrayLike<number> {
  const array: ArrayLike<number> | null | undefined = accessor?.getArray()
  if (!accessor || !array) throw new TypeError(`${name} has no data.`)
  if (accessor.getType() !== type)
    throw new TypeError(`${name} must be ${type}, but is ${accessor.getType()}.`)
  const unit = accessor.getNormalized() ? UNITS[accessor.getComponentType()] : undefined
  if (!unit) return array
  const numbers = new Float32Array(array.length)
  for (let i = 0; i < numbers.length; i++) numbers[i] = Math.max(array[i] / unit, -1)
  return numbers
}
