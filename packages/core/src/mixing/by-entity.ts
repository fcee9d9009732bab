/** An array serves while at least one in so many of its places has an entry. A map takes several times as long. */
const SPARSEST = 64

/** An entry for some entity indices. A field that all entities have in common has one for them all. */
export class ByEntity<Entry> {
  size = 0
  private near: (Entry | undefined)[] = []
  /** Those beyond `near`. */
  private readonly far = new Map<number, Entry>()
  /** Makes all indices 0, or leaves them. */
  private readonly mask: number

  constructor(isCommon: boolean) {
    this.mask = isCommon ? 0 : -1
  }

  has(index: number): boolean {
    return this.get(index) !== undefined
  }

  get(index: number): Entry | undefined {
    const { near, far } = this
    const place = index & this.mask
    return place < near.length ? near[place] : far.size > 0 ? far.get(place) : undefined
  }

  set(index: number, entry: Entry): void {
    const place = index & this.mask
    if (!this.has(place)) this.size++
    if (place >= this.near.length && place * 2 < this.size * SPARSEST) this.resize(place * 2 + 1)
    if (place < this.near.length) this.near[place] = entry
    else this.far.set(place, entry)
  }

  delete(index: number): void {
    const place = index & this.mask
    if (this.has(place)) this.size--
    if (place < this.near.length) this.near[place] = undefined
    else this.far.delete(place)
    if (this.near.length > 4 * SPARSEST * (this.size + 1)) this.resize(0)
  }

  values(): Entry[] {
    return [...this.near.filter((entry) => entry !== undefined), ...this.far.values()]
  }

  private resize(length: number): void {
    const { near, far } = this
    for (const [place, entry] of near.entries()) if (entry !== undefined) far.set(place, entry)
    this.near = Array.from({ length }, (_, place) => far.get(place))
    for (const place of far.keys()) if (place < length) far.delete(place)
  }
}
