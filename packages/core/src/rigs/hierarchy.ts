import { invalid, isObject, unknown } from '../base/errors'

/** The names of a rig's nodes, and which is above which. The copies of a model share one. */
export class Hierarchy {
  /** For some of the first nodes. */
  readonly names: readonly (string | undefined)[]
  /** Likewise: the place of the one above, or −1. */
  readonly parents: readonly number[]
  /** Of equal names the first counts. */
  readonly places = new Map<string, number>()

  /** Checks and copies them. */
  constructor(
    names: readonly (string | undefined)[],
    parents: ArrayLike<number>,
    readonly count: number,
  ) {
    if (!Array.isArray(names) || names.length > count)
      throw invalid('names', 'an array no longer than nodes', names)
    this.names = Object.freeze([...names])
    for (const [i, name] of this.names.entries()) {
      if (name !== undefined && typeof name !== 'string') throw invalid(`names[${i}]`, 'a string', name)
      if (name !== undefined && !this.places.has(name)) this.places.set(name, i)
    }
    this.parents = readParents(parents, count)
  }

  /** Of a name or an index. −1 if there is no such node. */
  placeOf(node: string | number): number {
    if (typeof node === 'string') return this.places.get(node) ?? -1
    return Number.isInteger(node) && node >= 0 && node < this.count ? node : -1
  }

  /** The same, but it throws. */
  require(kind: string, node: string | number): number {
    const place = this.placeOf(node)
    if (place >= 0) return place
    if (typeof node === 'string') throw unknown(kind, node, [...this.places.keys()])
    throw invalid(`the ${kind}`, `a name, or an index below ${this.count}`, node)
  }

  /** Those above a node, its parent first. */
  ancestorsOf(place: number): number[] {
    const ancestors: number[] = []
    for (let above = this.parents[place]; above >= 0; above = this.parents[above]) ancestors.push(above)
    return ancestors
  }

  /** Whether one that was made of these would be the same. */
  fits(names: ArrayLike<unknown>, parents: ArrayLike<number>, count: number): boolean {
    return (
      count === this.count &&
      Array.isArray(names) &&
      names.length === this.names.length &&
      parents.length === this.parents.length &&
      this.names.every((name, i) => name === names[i]) &&
      this.parents.every((parent, i) => parent === parents[i])
    )
  }
}

function readParents(given: ArrayLike<number>, count: number): number[] {
  if (!isObject(given) || !(given.length <= count))
    throw invalid('parents', 'an array no longer than nodes', given)
  const parents = Array.from(given)
  /** For each node, the first whose way up has led through it. */
  const reachedFrom = new Map<number, number>()
  for (const [first, parent] of parents.entries()) {
    if (!Number.isInteger(parent) || parent < -1 || parent >= count)
      throw invalid(`the parent of node ${first}`, `an index below ${count}, or -1`, parent)
    let place = first
    for (; place >= 0 && !reachedFrom.has(place); place = parents[place] ?? -1) reachedFrom.set(place, first)
    if (reachedFrom.get(place) === first) throw new RangeError(`The parents put node ${place} above itself.`)
  }
  return parents
}
