import type { Sharing } from '../mixing/sharing'

enum Paging {
  Bits = 8,
  Mask = 255,
}

/** For each entity, the row that is writing one field of it, or 0. Paged, so a rarely used field is small. */
export class Claims {
  /** Scratch, for telling in one pass which fields belong to a set. */
  mark = 0
  /** How many entities have a claim. */
  count = 0
  /** Set while clips or additive steps move the field of any entity. */
  sharing: Sharing | undefined = undefined
  // The first entity needs no page, and many an accessor serves only one.
  private firstIndex = -1
  private firstClaim = 0
  private readonly pages: (Int32Array | undefined)[] = []

  get(index: number): number {
    if (index === this.firstIndex) return this.firstClaim
    const number = index >> Paging.Bits
    const page = number < this.pages.length ? this.pages[number] : undefined
    return page === undefined ? 0 : page[index & Paging.Mask]
  }

  set(index: number, claim: number): void {
    if (this.firstIndex < 0) this.firstIndex = index
    if (index === this.firstIndex) {
      this.firstClaim = claim
      return
    }
    const number = index >> Paging.Bits
    while (this.pages.length <= number) this.pages.push(undefined)
    this.pages[number] ??= new Int32Array(Paging.Mask + 1)
    this.pages[number][index & Paging.Mask] = claim
  }
}

let lastMark = 0

/** A mark that no claims carry yet. */
export function newMark(): number {
  return ++lastMark
}
