import { isObject } from '../errors'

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

/** The lowest and highest number that each type of typed array holds. */
export const RANGES: Readonly<Record<string, readonly [number, number] | undefined>> = {
  Int8Array: [-128, 127],
  Int16Array: [-32768, 32767],
  Int32Array: [-2147483648, 2147483647],
  Uint8Array: [0, 255],
  Uint8ClampedArray: [0, 255],
  Uint16Array: [0, 65535],
  Uint32Array: [0, 4294967295],
  BigInt64Array: [-(2 ** 63), 2 ** 63 - 1024],
  BigUint64Array: [0, 2 ** 64 - 2048],
  Float16Array: [-65504, 65504],
  Float32Array: [-FLOAT32_MAX, FLOAT32_MAX],
}
