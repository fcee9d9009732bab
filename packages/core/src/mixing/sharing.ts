import { readPresent } from '../actions/track'
import type { Blend } from '../clips/blend'
import type { Access, Channel } from '../fields/channel'
import type { Claims } from '../fields/claims'
import type { Playhead } from '../tweens/playhead'
import type { Cell } from './cell'
import type { Mixer } from './mixer'

/** Stands between steps and a field while, on any entity, clips blend in it or offsets lie on top of it. */
export class Sharing {
  /** Both by entity index. */
  readonly blends = new Map<number, Blend>()
  readonly cells = new Map<number, Cell>()

  constructor(
    private readonly mixer: Mixer,
    readonly claims: Claims,
  ) {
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
