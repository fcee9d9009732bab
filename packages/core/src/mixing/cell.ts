import { Access, type Channel } from '../fields/channel'
import { rowOf } from '../rows/rows'
import { failTween } from '../tweens/end'
import type { Playhead } from '../tweens/playhead'
import { GameWrites, same, type Watched } from './game-writes'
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
 * One field of one entity that has offsets on top. It shows base + offsets, and works that out afresh each time,
 * because adding and subtracting in place would drift. A field that differs from what it showed was moved by the game.
 */
export class Cell implements Watched {
  readonly adders: Adder[] = []
  /** What ended offsets have left behind. It stays on top of the `host`, and then joins the base. */
  private residue = 0
  isOpen = true
  readonly base: Float64Array
  readonly shown: Float64Array
  /** Scratch: what the fields hold, or are about to. */
  readonly value: Float64Array
  /** The largest offset that it has shown, or that a step on it is heading for. */
  reach = 0
  swings = false
  /** Made at the game's first write. */
  writes: GameWrites | undefined = undefined
  /** Whether an offset has shown for a whole tick. */
  private isLate = false
  /** The slot and serial number of the tween that was writing when they ended. −1 for a blend. */
  private host = 0
  private hostSerial = 0
  private readonly access = new Access()

  /** @param serial Of a tween that the entity is alive for. */
  constructor(
    private readonly mixer: Mixer,
    readonly channels: readonly Channel[],
    eid: number,
    private readonly serial: number,
  ) {
    this.access.point(mixer.runtime, eid)
    this.value = new Float64Array(channels.length)
    this.readFields()
    this.base = this.value.slice()
    this.shown = this.value.slice()
    for (const channel of channels) {
      const { cells, blends } = mixer.sharingOf(channel)
      cells.set(this.access.index, this)
      for (const { voice } of blends.get(this.access.index)?.shares ?? []) mixer.voices?.disband(voice)
    }
    mixer.cells.push(this)
  }

  get now(): number {
    return this.mixer.runtime.wall.now
  }

  remove(adder: Adder): void {
    this.adders.splice(this.adders.indexOf(adder), 1)
    if (this.adders.length === 0 || !this.mixer.runtime.stale) this.show()
  }

  leaveBehind(offset: number): void {
    const { tweens } = this.mixer.runtime
    this.foldResidue()
    this.host = this.writer || this.host
    if (this.host > 0) this.hostSerial = tweens.serial(this.host)
    this.residue += offset
    this.foldResidue()
  }

  /** Closes the cell if nothing is left on top. */
  settle(): void {
    this.foldResidue()
    if (!this.isOpen || this.adders.length > 0 || (this.residue !== 0 && !this.isVoid)) return
    this.isOpen = false
    for (const { claims } of this.channels) {
      claims.sharing?.cells.delete(this.access.index)
      claims.sharing?.detachIfUnused()
    }
  }

  /** Sets `head.value` to the base. Then adds to that, and returns, the offsets at rest that the playhead's step starts from. */
  uncover(head: Playhead, channel: Channel): number {
    const place = this.placeOf(channel)
    const isHost = head.slot === (this.writer || this.host)
    this.followGame()
    head.value = isHost ? 0 : this.residue
    this.residue -= head.value
    for (let i = 0; i < this.adders.length; i++) this.adders[i].absorb?.(head, isHost)
    const absorbed = head.value
    head.value = this.base[place]
    this.base[place] += absorbed
    return absorbed
  }

  /** Makes `access.value` the base. */
  rebase(access: Access, channel: Channel): void {
    const { head, stale } = this.mixer.runtime
    this.followGame()
    this.base[this.placeOf(channel)] = access.value
    if (access === head) this.recall(head.slot, head.step)
    if (!stale || this.adders.length === 0) this.show()
  }

  /**
   * Takes what a row has just written for the base.
   * @param chases Whether the rows with live goals have been written, which come after the rest.
   */
  noteRows(chases: boolean): void {
    const { access, channels } = this
    const { rows, mix } = this.mixer.runtime
    this.foldResidue()
    for (let i = 0; i < channels.length; i++) {
      const claim = channels[i].claims.get(access.index)
      const clock = claim === 0 ? undefined : rows.pageOf(claim).batch.lane.clock
      if (!clock?.pace || !this.isOpen || this.isVoid) continue
      if (!!rows.pageOf(claim).easingOf(rowOf(claim)).goal !== chases) continue
      try {
        channels[i].read(access)
        mix.value = access.value
        mix.time = clock.now
        // Either the row has hit on the same number, or it has not been written.
        if (access.value === this.shown[i]) mix.sample(rows.pageOf(claim), rowOf(claim), channels[i].claims)
        this.base[i] = mix.value
        this.shown[i] = access.value
        this.recall(rows.slotOf(claim), rows.stepOf(claim))
      } catch (error) {
        this.fail(error)
      }
    }
  }

  /** Writes the fields. */
  show(): void {
    try {
      if (this.isOpen && !this.isVoid) this.writeFields()
    } catch (error) {
      this.fail(error)
    }
    this.settle()
  }

  /** Writes the fields at the end of a tick. */
  endTick(): void {
    const hasOffset = !same(this.base, this.shown)
    this.show()
    this.writes?.endTick(this, hasOffset)
    this.isLate ||= hasOffset
  }

  carry(base: Float64Array): void {
    const { shown, value } = this
    base[0] = base[0] === shown[0] || !Number.isFinite(shown[0]) ? value[0] : base[0] + (value[0] - shown[0])
  }

  private writeFields(): void {
    const { access, channels, adders, value, shown } = this
    this.followGame()
    for (let i = 0; i < value.length; i++) value[i] = this.base[i] + this.residue
    for (let i = 0; i < adders.length; i++) adders[i].addTo(value)
    for (let i = 0; i < value.length; i++) {
      if (value[i] === shown[i] || !Number.isFinite(value[i]) || this.isVoid) continue
      access.value = value[i]
      channels[i].write(access)
      if (!this.isVoid) channels[i].read(access)
      shown[i] = access.value
      this.reach = Math.max(this.reach, Math.abs(value[i] - this.base[i]))
    }
  }

  private followGame(): void {
    const { value, shown } = this
    this.readFields()
    if (!same(value, shown) || (this.mixer.runtime.stale && this.writes?.isHidden(this))) {
      this.writes ??= new GameWrites(this.base, this.isLate)
      this.writes.follow(this)
    }
    for (let i = 0; i < value.length; i++) shown[i] = value[i]
  }

  private readFields(): void {
    for (let i = 0; i < this.value.length; i++) {
      this.channels[i].read(this.access)
      this.value[i] = this.access.value
    }
  }

  private recall(slot: number, step: number): void {
    for (let i = 0; i < this.adders.length; i++) this.adders[i].recall?.(slot, step)
  }

  /** The slot of the tween whose row has the field, −1 for a blend, or 0. */
  private get writer(): number {
    const { index } = this.access
    const { claims } = this.channels[0]
    const claim = claims.get(index)
    return claim !== 0 ? this.mixer.runtime.rows.slotOf(claim) : claims.sharing?.blends.has(index) ? -1 : 0
  }

  private foldResidue(): void {
    const { host } = this
    if (host === 0 && this.residue === 0) return
    const { tweens } = this.mixer.runtime
    const { writer } = this
    const isAlive = host > 0 && tweens.isLive(host) && tweens.serial(host) === this.hostSerial
    if (host !== 0 && (writer === 0 ? isAlive : writer === host && (isAlive || host < 0))) return
    this.base[0] += this.residue
    this.residue = this.host = 0
  }

  private get isVoid(): boolean {
    const { ecs, watcher } = this.mixer.runtime
    return !ecs.isCurrent || watcher.wasRemovedAfter(this.access.eid, this.serial)
  }

  private placeOf({ claims }: Channel): number {
    let place = 0
    while (this.channels[place].claims !== claims) place++
    return place
  }

  private fail(error: unknown): void {
    const { runtime } = this.mixer
    for (const { slot } of this.adders) runtime.deferred.push(() => failTween(runtime, slot, error))
  }
}
