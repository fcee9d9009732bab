import { isObject } from '../base/errors'

/** An array of numbers, indexed by entity. */
export type Column =
  | Float32Array
  | Float64Array
  | Int8Array
  | Int16Array
  | Int32Array
  | Uint8Array
  | Uint8ClampedArray
  | Uint16Array
  | Uint32Array
  | BigInt64Array
  | BigUint64Array
  | readonly (number | undefined)[]

export function isColumn(value: unknown): value is Column {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value)
}

export const NO_FLOATS: Float32Array = /* @__PURE__ */ new Float32Array(0)

/** A column if it is a Float32Array, and otherwise an empty one. Code that reads this meets one type of array. */
export function floatsOf(column: Column): Float32Array {
  return column instanceof Float32Array ? column : NO_FLOATS
}

/** What lies at the end of `path`, or undefined if it breaks off. */
export function follow(root: unknown, path: readonly string[]): unknown {
  let found = root
  for (let i = 0; i < path.length; i++) found = isObject(found) ? found[path[i]] : undefined
  return found
}

export function pastTheEnd(name: string, eid: number, length: number): Error {
  return new RangeError(
    `Entity ${eid} is past the end of ${name}, which has length ${length}. Make it longer.`,
  )
}

export const FLOAT32_MAX = 3.4028234663852886e38
