import type { Ecs } from '../ecs/bitecs'

/** An entity, and a value on its way to or from it. Passed bare, the value would be boxed at every call. */
export class Access {
  eid = 0
  /** The id without its version, as the engine's own tables are indexed. */
  index = 0
  value = Number.NaN
  /** The tween that is asking, or inside a spawn, its child. Rows belong to it. */
  slot = 0

  point({ ecs }: { readonly ecs: Ecs }, eid: number): void {
    this.eid = eid
    this.index = eid & ecs.indexMask
  }

  /** Its place in an array of the game's: the whole id, as in bitECS, unless a typed array has no room for the version. */
  placeIn(column: ArrayLike<unknown>): number {
    const { eid, index } = this
    return eid === index || Array.isArray(column) || eid >>> 0 < column.length ? eid : index
  }
}
