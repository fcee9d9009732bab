const PAGE_BITS = 8
const PAGE_MASK = (1 << PAGE_BITS) - 1

/** For each entity, the row that is writing one field of it, or 0. Paged, so a rarely used field is small. */
export class Claims {
  /** Scratch, for telling in one pass which fields belong to a set. */
  mark = 0
  private readonly pages: (Int32Array | undefined)[] = []

  get(index: number): number {
    const number = index >> PAGE_BITS
    const page = number < this.pages.length ? this.pages[number] : undefined
    return page === undefined ? 0 : page[index & PAGE_MASK]
  }

  set(index: number, row: number): void {
    const number = index >> PAGE_BITS
    while (this.pages.length <= number) this.pages.push(undefined)
    this.pages[number] ??= new Int32Array(PAGE_MASK + 1)
    this.pages[number][index & PAGE_MASK] = row
  }
}

let lastMark = 0

/** A mark that no claims carry yet. */
export function newMark(): number {
  return ++lastMark
}
