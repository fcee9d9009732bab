import type { Numbers, Table } from './table'

/** How much of a table is in use, asked when it is kept and again when it is put back. What lies beyond is 0. */
type Extent = () => number

interface KeptArray {
  readonly array: Numbers
  readonly copy: Numbers
  readonly length: number
  readonly width: number
  readonly extent: Extent | undefined
}

/** Copies of the contents of objects, to be put back into those same objects. */
export class Keeper {
  private readonly objects = new Map<object, object>()
  private readonly lists = new Map<unknown[], unknown[]>()
  private readonly maps = new Map<Map<unknown, unknown>, [unknown, unknown][]>()
  private readonly sets = new Map<Set<unknown>, unknown[]>()
  private readonly arrays = new Map<ArrayBufferLike, KeptArray>()

  /** @param spent One that is no longer needed, whose memory is used again. It is whole until `seal`. */
  constructor(private spent: Keeper | undefined) {}

  has(object: object): boolean {
    return this.objects.has(object)
  }

  /** Keeps an object's properties, and the contents of the arrays, maps and sets among them and inside those. */
  keep(object: object | undefined, width = 1, extent?: Extent): void {
    if (!object || this.objects.has(object)) return
    this.keepProperties(object, { ...object })
    for (const value of Object.values(object)) {
      if (ArrayBuffer.isView(value)) this.keepArray(value as Numbers, width, extent)
      else this.keepContents(value)
    }
  }

  keepTable(table: Table, rows: Extent): void {
    this.keep(table, table.width, rows)
  }

  /** Keeps just the given properties, and nothing inside them. */
  keepProperties<T extends object>(object: T, properties: Partial<T>): void {
    this.objects.set(object, properties)
  }

  /** Keeps which items a list has, and nothing inside them. */
  keepList(list: unknown[]): void {
    this.lists.set(list, this.spent?.lists.get(list) ?? list.slice())
  }

  keepArray(array: Numbers, width = 1, extent?: Extent): void {
    // A table may see one buffer as two types.
    if (this.arrays.has(array.buffer)) return
    const length = Math.min(extent ? extent() * width : Infinity, array.length)
    const former = this.spent?.arrays.get(array.buffer)?.copy
    const roomy = Math.min(Math.ceil(length * 1.25), array.length)
    const copy =
      former && former.length >= length ? former : new (array.constructor as Float64ArrayConstructor)(roomy)
    this.arrays.set(array.buffer, { array, copy, length, width, extent })
  }

  /** Ends the keeping. The copies are filled only now that all have their memory, so a shortage spoils none. */
  seal(): void {
    for (const { array, copy, length } of this.arrays.values())
      copy.set(length < array.length ? array.subarray(0, length) : array)
    for (const [list, copy] of this.lists) if (this.spent?.lists.has(list)) copyInto(copy, list)
    this.spent = undefined
  }

  restore(): void {
    for (const { array, copy, length, width, extent } of this.arrays.values()) {
      if (extent) array.fill(0, length, Math.max(extent() * width, length))
      array.set(length < copy.length ? copy.subarray(0, length) : copy)
    }
    for (const [object, properties] of this.objects) Object.assign(object, properties)
    for (const [list, items] of this.lists) copyInto(list, items)
    for (const [map, entries] of this.maps) {
      map.clear()
      for (const [key, value] of entries) map.set(key, value)
    }
    for (const [set, items] of this.sets) {
      set.clear()
      for (const item of items) set.add(item)
    }
  }

  private keepContents(value: unknown): void {
    if (typeof value !== 'object') return
    if (Array.isArray(value)) {
      this.keepList(value)
      for (let i = 0; i < value.length; i++) this.keepContents(value[i])
    } else if (value instanceof Map) {
      this.maps.set(value, [...value])
      for (const item of value.values()) this.keepContents(item)
    } else if (value instanceof Set) this.sets.set(value, [...value])
    else if (ArrayBuffer.isView(value)) this.keepArray(value as Numbers)
  }
}

function copyInto(to: unknown[], from: readonly unknown[]): void {
  if (to.length > from.length) to.length = from.length
  for (let i = 0; i < from.length; i++) to[i] = from[i]
}
