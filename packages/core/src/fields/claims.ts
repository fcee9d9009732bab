import type { Sharing } from '../mixing/sharing'
import { Table } from '../storage/table'

const NONE = /* @__PURE__ */ new Int32Array(0)

/** For each entity, the row that is writing one field of it. */
export class Claims extends Table {
  /** Scratch, for telling in one pass which fields belong to a set. */
  mark = 0
  /** How many entities have a claim. */
  count = 0
  /** Set while clips or additive steps move the field of any entity. */
  sharing: Sharing | undefined = undefined
  // One entity needs no array, and many an accessor serves only one.
  private firstIndex = 0
  private firstClaim = 0
  private others = NONE

  /** 0 if the field is free. */
  get(index: number): number {
    return Math.max(this.last(index), 0)
  }

  /** The same, but negative for a row that has been removed. */
  last(index: number): number {
    return index === this.firstIndex ? this.firstClaim : index < this.capacity ? this.others[index] : 0
  }

  /** Makes room for an entity's claim. */
  admit(index: number): void {
    if (this.count === 0) this.firstIndex = index
    else if (index !== this.firstIndex) this.include(index)
  }

  set(index: number, claim: number): void {
    if (index === this.firstIndex) this.firstClaim = claim
    else this.others[index] = claim
  }

  /** Whether clips or additive steps move this entity's field. */
  isShared(index: number): boolean {
    const { sharing } = this
    return sharing !== undefined && (sharing.cells.has(index) || sharing.blends.has(index))
  }
}

let lastMark = 0

/** A mark that no claims carry yet. */
export function newMark(): number {
  return ++lastMark
}
