import type { Keeper } from '../base/keeper'
import { Table } from '../base/table'
import type { Access } from './access'
import type { Channel } from './channel'

const NONE = /* @__PURE__ */ new Int32Array(0)

/** The array grows to an index only once an entity has come for each so many of its places. */
const SPARSEST = 256

/** Stands between steps and a field while, on any entity, clips blend in it or offsets lie on top of it. */
export interface Sharing {
  readonly channel: Channel
  has(index: number): boolean
  /** Brings `access.value`, as read from the field, to where a step that starts now finds it. */
  read(access: Access, channel: Channel): void
  /** Writes the value under the offsets. */
  write(access: Access, channel: Channel): void
  /** Frees the field for the accessing tween. The clips of others lose it for good. */
  evict(access: Access, mark: number): void
  /** Frees it only if no other tween's clip is blending in it. */
  takeBack(access: Access): boolean
  /** Moves the offsets at an index to the accessed entity and `channel`, which is another way to their number. */
  handOver(index: number, access: Access, channel: Channel): void
  /** The slots of the clips that blend in an entity's field, and do not just add to it. */
  blendersOf(index: number): number[] | undefined
  /** Leaves the field, whatever is on it. */
  detach(): void
  keep(keeper: Keeper): void
}

/** For each entity, the row that is writing one field of it. */
export class Claims extends Table {
  /** Scratch, for telling in one pass which fields belong to a set. */
  mark = 0
  /** How many entities have a claim. */
  count = 0
  /** Set while clips or additive steps move the field of any entity. */
  sharing: Sharing | undefined = undefined
  /** Whether the field is one number for all entities. */
  readonly isCommon: boolean = false
  private near = NONE
  /** Those beyond `near`. A game may have thousands of accessors that each serve a few entities. */
  private far: Map<number, number> | undefined = undefined

  /** 0 if the field is free. */
  get(index: number): number {
    const claim = this.last(index)
    return claim & ~(claim >> 31)
  }

  /** As `get`, but negative for a row that has been removed. */
  last(index: number): number {
    return index < this.capacity ? this.near[index] : (this.far?.get(index) ?? 0)
  }

  /** Makes room for an entity's claim. May throw. */
  makeRoom(index: number): void {
    if (index >= this.capacity && this.far && index < this.far.size * SPARSEST) this.widen(index, this.far)
  }

  set(index: number, claim: number): void {
    if (index < this.capacity) this.near[index] = claim
    else this.far = (this.far ?? new Map<number, number>()).set(index, claim)
  }

  private widen(index: number, far: Map<number, number>): void {
    this.include(index)
    for (const [other, claim] of far) {
      this.set(other, claim)
      if (other < this.capacity) far.delete(other)
    }
  }

  /** Gives its memory back, if no entity has a claim. */
  trim(): void {
    if (this.count > 0) return
    this.shrink(0)
    this.far = undefined
  }
}

/** The claim on a field that is one number, whichever entity it is played on. */
export class CommonClaims extends Claims {
  override readonly isCommon = true
  /** For an object's number: the last cell that got an offset this way. It may have gone over to an array since. */
  declare lastCell?: object
  private claim = 0

  override last(): number {
    return this.claim
  }

  override set(_index: number, claim: number): void {
    this.claim = claim
  }
}

let lastMark = 0

/** A number that nothing has been marked with. */
export function newMark(): number {
  return ++lastMark
}
