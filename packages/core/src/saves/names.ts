// What is code or the game's own storage is saved as its place in `names`: a key, and the keys that lead on inside.
import { isObject } from '../base/errors'
import { isAccessor } from '../fields/accessor-field'

export type Path = readonly string[]

export const LONGEST_PATH = 32

/** Made by `{}`, in this realm or another. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  const prototype = isObject(value) ? Object.getPrototypeOf(value) : undefined
  return prototype === null || (prototype !== undefined && Object.getPrototypeOf(prototype) === null)
}

/** Finds things in `names`, and looks no further inside than it has to. */
export class NameFinder {
  private readonly paths = new Map<unknown, Path>()
  /** Arrays are opened last, as one may be a component with an object for each entity. */
  private readonly unopened: [objects: object[], arrays: object[]] = [[], []]
  private readonly opened = [0, 0]
  private readonly inArrays = new Set<unknown>()

  constructor(names: object) {
    for (const [name, thing] of Object.entries(names)) this.note(thing, [name])
  }

  /** Only if it has a key of its own. */
  nameOf(thing: unknown): Path | undefined {
    const path = this.paths.get(thing)
    return path?.length === 1 ? path : undefined
  }

  /** For what can do without a name, and is mostly looked for in vain. */
  findInObjects(thing: unknown): Path | undefined {
    const { paths, unopened, opened } = this
    while (!paths.has(thing) && opened[1] === 0 && opened[0] < unopened[0].length)
      this.open(unopened[0][opened[0]++])
    return this.inArrays.has(thing) ? undefined : paths.get(thing)
  }

  find(thing: unknown): Path | undefined {
    const { paths, unopened, opened } = this
    while (!paths.has(thing)) {
      const kind = opened[0] < unopened[0].length ? 0 : 1
      if (opened[kind] === unopened[kind].length) break
      this.open(unopened[kind][opened[kind]++])
    }
    return paths.get(thing)
  }

  private note(thing: unknown, path: Path): void {
    if ((!isObject(thing) && typeof thing !== 'function') || this.paths.has(thing)) return
    this.paths.set(thing, path)
    if (this.opened[1] > 0) this.inArrays.add(thing)
    if (isObject(thing) && !ArrayBuffer.isView(thing) && path.length < LONGEST_PATH)
      this.unopened[Array.isArray(thing) ? 1 : 0].push(thing)
  }

  private open(holder: object): void {
    if (isNumbers(holder)) return
    // The inside of a class is its own affair, unless it is a component.
    const isOpen = Array.isArray(holder) || isPlainObject(holder)
    const path = this.paths.get(holder) as Path
    for (const [key, member] of Object.entries(holder))
      if (isOpen || isAccessor(member) || ArrayBuffer.isView(member) || isNumbers(member))
        this.note(member, [...path, key])
  }
}

function isNumbers(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === 'number')
}

/** Follows own keys alone. Throws if there is nothing at the end. */
export function lookUp(names: object, path: Path): unknown {
  return path.reduce((holder: unknown, key, depth) => {
    const isOwn = isObject(holder) && Object.prototype.propertyIsEnumerable.call(holder, key)
    if (isOwn && holder[key] !== undefined) return holder[key]
    throw new TypeError(
      `The save needs '${path.slice(0, depth + 1).join('.')}', which is missing from names.`,
    )
  }, names)
}
