import type { Keeper } from '../base/keeper'
import type { Access } from './access'
import { Claims, newMark } from './claims'
import { NO_FLOATS } from './column'
import type { Field } from './field'

/** Which loop writes a channel. `Guarded` goes through `write`, and serves any. */
export enum Kind {
  Guarded = 0,
  Float32 = 1,
  Float64 = 2,
  Array = 3,
  Integer = 4,
}

/** A field in one world: how to reach it, and who is writing it. */
export abstract class Channel {
  readonly id = newMark()
  kind: Kind = Kind.Guarded
  /** Its column as of the last `refresh`, if that is a Float32Array. */
  floats = NO_FLOATS
  /** Whether a row's index may be no place in its column: that has shrunk, or holds an entity under a versioned id. */
  needsGuard = false

  /** Shared by all channels that reach the same numbers. It is replaced only while it has none. */
  claims = new Claims()

  /** A list of itself, which all its cells share. */
  readonly alone: readonly Channel[] = [this]

  constructor(readonly field: Field) {}

  /** For a field that lies in a run of numbers of each entity's own: that run. Its place there is `place`. */
  runOf?(access: Access): { readonly page: Float32Array; readonly offset: number }
  declare readonly place?: number

  /** For one that is no column, but can take `values[first + row × stride]` for many entities at once. An index of −1 is none. False at a value that is not finite. */
  scatter?(count: number, indices: Int32Array, values: Float64Array, first: number, stride: number): boolean

  /** With `keyAt`, what tells the accessed number from all others, by whatever way it is reached. */
  baseAt(_access: Pick<Access, 'eid'>): object {
    return this.claims.isCommon ? this.field.base : this.claims
  }

  keyAt({ index }: Access): string | number {
    return this.claims.isCommon ? this.field.key : index
  }

  /**
   * The channel whose claims have the accessed number, at whose entity it points `access`. That is this one, except that
   * an object's number may be reached directly and through arrays of objects, and is in use by one way at a time.
   */
  wayInUse(_access: Access): Channel {
    return this
  }

  /** Whether a row, a clip or an offset has an entity's field through its claims. */
  isInUse(index: number): boolean {
    return this.claims.get(index) !== 0 || this.claims.sharing?.has(index) === true
  }

  /** True only if nothing has an entity's field, in any way. */
  isFree(index: number): boolean {
    return this.claims.sharing === undefined && this.claims.last(index) <= 0
  }

  /** Writes the value that lies under any offsets. */
  writeBase(access: Access): void {
    const { sharing } = this.claims
    if (sharing !== undefined) sharing.write(access, this)
    else this.write(access)
  }

  /** Catches up with a column that the game has replaced. Never throws. */
  refresh(): void {}

  /** Throws if the entity has no such field. Runs none of the game's code. */
  check(_access: Access): void {}

  /** Sets `access.value`, to NaN if the field holds something other than a number. */
  abstract read(access: Access): void

  /** Stores `access.value`, which is finite, or the nearest number that the field can hold. */
  abstract write(access: Access): void
}

/** For a snapshot. Its column is the game's, and is left out. */
export function keepChannel(keeper: Keeper, channel: Channel): void {
  keeper.keepProperties(channel, { claims: channel.claims })
  keeper.keep(channel.claims)
}

/** Arrays are components: entities that share an object each have a number of their own there. */
export function isSameNumber(one: Channel, at: Access, other: Channel, otherAt: Access): boolean {
  return (
    (at.index === otherAt.index || one.claims.isCommon || other.claims.isCommon) &&
    one.baseAt(at) === other.baseAt(otherAt) &&
    one.keyAt(at) === other.keyAt(otherAt)
  )
}
