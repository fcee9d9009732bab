import { readPresent } from '../actions/track'
import type { Blend } from '../clips/blend'
import type { Access, Channel } from '../fields/channel'
import type { Claims } from '../fields/claims'
import type { Playhead } from '../tweens/playhead'
import type { Cell } from './cell'
import type { Mixer } from './mixer'

/** An entry for each entity index. A field that all entities have in common has one for them all. */
class ByEntity<Entry> {
  readonly entries = new Map<number, Entry>()

  constructor(private readonly isCommon: boolean) {}

  get size(): number {
    return this.entries.size
  }

  has(index: number): boolean {
    return this.entries.has(this.isCommon ? 0 : index)
  }

  get(index: number): Entry | undefined {
    return this.entries.get(this.isCommon ? 0 : index)
  }

  set(index: number, entry: Entry): void {
    this.entries.set(this.isCommon ? 0 : index, entry)
  }

  delete(index: number): void {
    this.entries.delete(this.isCommon ? 0 : index)
  }
}

/** Stands between steps and a field while, on any entity, clips blend in it or offsets lie on top of it. */
export class Sharing {
  readonly blends: ByEntity<Blend>
  readonly cells: ByEntity<Cell>
  readonly claims: Claims

  constructor(
    private readonly mixer: Mixer,
    readonly channel: Channel,
  ) {
    this.claims = channel.claims
    this.blends = new ByEntity(this.claims.isCommon)
    this.cells = new ByEntity(this.claims.isCommon)
    this.attach()
  }

  attach(): void {
    this.claims.sharing = this
    // Claims that are in use stay with their channel when its column is replaced.
    this.claims.count++
    this.mixer.sharings.add(this)
  }

  detach(): void {
    this.claims.sharing = undefined
    this.claims.count--
    this.mixer.sharings.delete(this)
  }

  detachIfUnused(): void {
    if (this.blends.size + this.cells.size === 0) this.detach()
  }

  /** Does `readPresent` for the value under the offsets that are still moving. */
  read(head: Playhead, channel: Channel): void {
    const absorbed = this.cellAt(head.index)?.uncover(head, channel) ?? 0
    const blend = this.blends.get(head.index)
    if (blend) blend.read(head, channel)
    else readPresent(head, channel)
    head.value += absorbed
    head.runtime.mix.goal += absorbed
  }

  /** Writes the value under the offsets. */
  write(access: Access, channel: Channel): void {
    const cell = this.cellAt(access.index)
    if (cell) cell.rebase(access, channel)
    else channel.write(access)
  }

  /** Frees the field for the playhead's tween. The clips of others lose it for good. */
  evict(head: Playhead, mark: number): void {
    this.blends.get(head.index)?.evict(head, mark)
  }

  /** Frees the field for the playhead's tween, if no other's clip is blending in it. */
  takeBack(head: Playhead): boolean {
    return this.blends.get(head.index)?.takeBack(head.slot) ?? true
  }

  cellAt(index: number): Cell | undefined {
    if (this.cells.size > 0) this.cells.get(index)?.settle()
    return this.cells.size > 0 ? this.cells.get(index) : undefined
  }
}
