import type { Runtime } from '../world/runtime'
import { Claims } from './claims'
import type { Field } from './field'

/** An entity, and a value on its way to or from it. Passed bare, the value would be boxed at every call. */
export class Access {
  eid = 0
  /** The id without its version, as the engine's own tables are indexed. */
  index = 0
  value = Number.NaN
  /** The tween that is asking, or inside a spawn, its child. Rows belong to it. */
  slot = 0

  point({ ecs }: Runtime, eid: number): void {
    this.eid = eid
    this.index = eid & ecs.indexMask
  }

  /** Its place in an array of the game's: the whole id, as in bitECS, unless a typed array has no room for the version. */
  placeIn(column: ArrayLike<unknown>): number {
    const { eid, index } = this
    return eid === index || Array.isArray(column) || eid >>> 0 < column.length ? eid : index
  }
}

/** Which loop writes a channel. `Guarded` goes through `write`, and serves any. */
export enum Kind {
  Guarded = 0,
  Float32 = 1,
  Float64 = 2,
  Plain = 3,
  Integer = 4,
}

/** A field in one world: how to reach it, and who is writing it. */
export abstract class Channel {
  kind: Kind = Kind.Guarded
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

  /** For one that is no column, but can take `values[first + row × stride]` for each of many entities at once. */
  scatter?(count: number, indices: Int32Array, values: Float64Array, first: number, stride: number): boolean

  /** Catches up with a column that the game has replaced. Never throws. */
  refresh(): void {}

  /** Throws if the entity has no such field. Runs none of the game's code. */
  check(_access: Access): void {}

  /** Sets `access.value`, to NaN if the field holds something other than a number. */
  abstract read(access: Access): void

  /** Stores `access.value`, which is finite, or the nearest number that the field can hold. */
  abstract write(access: Access): void
}
