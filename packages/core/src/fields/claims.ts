enum Paging {
  Bits = 8,
  Mask = 255,
}

/** For each entity, the row that is writing one field of it, or 0. Paged, so a rarely used field is small. */
export class Claims {
  /** Scratch, for telling in one pass which fields belong to a set. */
  mark = 0
  private readonly pages: (Int32Array | undefined)[] = []

  get(index: number): number {
    const number = index >> Paging.Bits
    const page = number < this.pages.length ? this.pages[number] : undefined
    return page === undefined ? 0 : page[index & Paging.Mask]
  }

  set(index: number, row: number): void {
    const number = index >> Paging.Bits
    while (this.pages.length <= number) this.pages.push(undefined)
    this.pages[number] ??= new Int32Array(Paging.Mask + 1)
    this.pages[number][index & Paging.Mask] = row
  }
}

let lastMark = 0

/** A mark that no claims carry yet. */
export function newMark(): number {
  return ++lastMark
}
