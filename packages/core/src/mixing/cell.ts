import { Access, type Channel } from '../fields/channel'
import { rowOf } from '../rows/rows'
import { failTween } from '../tweens/end'
import type { Playhead } from '../tweens/playhead'
import type { GameWrites } from './game-writes'
import type { Mixer } from './mixer'

/** Something that lies on top of a cell: an additive step's layer, or a part of an additive clip. */
export interface Adder {
  readonly slot: number
  addTo(value: Float64Array): void
  /** The playhead's step is reading the field. Adds to `head.value` what it takes as part of the field from now on. */
  absorb?(head: Playhead, isHost: boolean): void
  /** A step is writing the field with values that it read earlier. */
  recall?(slot: number, step: number): void
}

/**
 * A number or a rotation of one entity that has offsets on top. It shows base + offsets, and works that out afresh each
 * time, because adding and subtracting in place would drift. A field that differs from what it showed was moved by the game.
 */
export abstract class Cell extends Access {
  readonly adders: Adder[] = []
  isOpen = true
  /** The largest offset that it has shown, or that a step on it is heading for. */
  reach = 0
  /** Whether a shake or a punch is among its offsets. */
  swings = false
  /** Made at the game's first write. */
  writes: GameWrites | undefined = undefined
  /** Whether an offset has shown for a whole tick. */
  protected isLate = false

  /** @param serial Of a tween that the entity is alive for. */
  constructor(
    protected readonly mixer: Mixer,
    readonly channels: readonly Channel[],
    eid: number,
    private readonly serial: number,
  ) {
    super()
    this.point(mixer.runtime, eid)
  }

  /** Reads the fields, which may throw, and then takes its place on them. */
  open(): Cell {
    const { mixer, channels, index } = this
    this.begin()
    for (let i = 0; i < channels.length; i++) {
      const { cells, blends } = mixer.sharingOf(channels[i])
      cells.set(index, this)
      if (blends.size > 0)
        for (const { voice } of blends.get(index)?.shares ?? []) mixer.voices?.disband(voice)
    }
    mixer.cells.push(this)
    return this
  }

  remove(adder: Adder): void {
    const { adders } = this
    for (let i = adders.indexOf(adder) + 1; i < adders.length; i++) adders[i - 1] = adders[i]
    adders.pop()
    if (adders.length === 0 || !this.mixer.runtime.stale) this.show()
  }

  /** Closes the cell if nothing is left on top. */
  settle(): void {
    if (!this.isOpen || this.adders.length > 0) return
    this.isOpen = false
    for (let i = 0; i < this.channels.length; i++) {
      const { sharing } = this.channels[i].claims
      sharing?.cells.delete(this.index)
      sharing?.detachIfUnused()
    }
  }

  /** Writes the fields. */
  show(): void {
    try {
      if (this.isOpen && !this.isVoid) {
        this.followGame()
        this.writeFields()
      }
    } catch (error) {
      this.fail(error)
    }
    this.settle()
  }

  /** Sets `head.value` to the base. Then adds to that, and returns, the offsets at rest that the playhead's step starts from. */
  abstract uncover(head: Playhead, channel: Channel): number

  /** Makes `access.value` the base. */
  abstract rebase(access: Access, channel: Channel): void

  /**
   * Takes what rows have just written for the base.
   * @param chases Whether those are the rows with live goals, which come after the rest.
   */
  abstract noteRows(chases: boolean): void

  /** Writes the fields at the end of a tick. */
  abstract endTick(): void

  /** Takes the fields as they are for the base. */
  protected abstract begin(): void

  protected abstract followGame(): void

  protected abstract writeFields(): void

  /** The claim of the row that has written a field in this tick, or 0. */
  protected writtenBy({ claims }: Channel, chases: boolean): number {
    const claim = claims.get(this.index)
    if (claim === 0) return 0
    const { lane, motion } = this.mixer.runtime.rows.pageOf(claim).batch
    return lane.clock.pace > 0 && !!motion?.isLive === chases ? claim : 0
  }

  /** For a field that a row has left as it was shown: either it has hit on the same number, or it has not been written. */
  protected sample(claim: number, { claims }: Channel): void {
    const { rows, mix } = this.mixer.runtime
    mix.time = rows.pageOf(claim).batch.lane.clock.now
    mix.sample(rows.pageOf(claim), rowOf(claim), claims)
  }

  protected get isVoid(): boolean {
    const { ecs, watcher } = this.mixer.runtime
    return !ecs.isCurrent || watcher.wasRemovedAfter(this.eid, this.serial)
  }

  protected fail(error: unknown): void {
    const { runtime } = this.mixer
    for (const { slot } of this.adders) runtime.deferred.push(() => failTween(runtime, slot, error))
  }
}
