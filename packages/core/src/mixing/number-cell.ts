import type { Access } from '../fields/access'
import { Kind } from '../fields/channel'
import type { Playhead } from '../runtime/playhead'
import { Cell } from './cell'
import { GameWrites, type Watched } from './game-writes'
import { sharedOf } from './shared-field'

const sum = /* @__PURE__ */ new Float64Array(1)

/** A number cell as `GameWrites` sees it. */
class WatchedNumber implements Watched {
  readonly base = new Float64Array(1)
  readonly shown = new Float64Array(1)
  readonly found = new Float64Array(1)
  reach = Number.NaN
  now = Number.NaN
  swings = false

  carry(base: Float64Array): void {
    const { shown, found } = this
    base[0] = base[0] === shown[0] || !Number.isFinite(shown[0]) ? found[0] : base[0] + (found[0] - shown[0])
  }
}

const watched = /* @__PURE__ */ new WatchedNumber()

export class NumberCell extends Cell {
  private base = Number.NaN
  private shown = Number.NaN
  /** What ended offsets have left behind. It stays on top of the `host`, and then joins the base. */
  private residue = 0
  /** The slot and serial number of the tween that was writing when they ended. −1 for a blend. */
  private host = 0
  private hostSerial = 0
  /** Whether an offset that stays has lain on it, which then needs to know what writes the base. */
  hasKeepers = false

  leaveBehind(offset: number): void {
    const { tweens } = this.runtime
    this.foldResidue()
    this.host = this.writer || this.host
    if (this.host > 0) this.hostSerial = tweens.serial(this.host)
    this.residue += offset
    this.foldResidue()
  }

  override settle(): void {
    this.foldResidue()
    if (this.residue === 0 || this.isVoid) super.settle()
  }

  uncover(head: Playhead): number {
    const isHost = head.slot === (this.writer || this.host)
    this.followGame()
    head.value = isHost ? 0 : this.residue
    this.residue -= head.value
    for (let i = 0; i < this.adders.length; i++) this.adders[i].absorb?.(head, isHost)
    const absorbed = head.value
    head.value = this.base
    this.base += absorbed
    return absorbed
  }

  rebase(access: Access): void {
    const { head, stale } = this.runtime
    this.followGame()
    this.base = access.value
    if (access === head) this.recall(head.slot, head.step)
    if (!stale || this.adders.length === 0) this.show()
  }

  protected noteRowsOf(areLive: boolean): void {
    try {
      if (areLive && this.isOpen && !this.isVoid) this.noteRow(true, false)
    } catch (error) {
      this.fail(error)
    }
  }

  /** No clip writes a number that a row does, so its row is noted only now, while the cell is in the cache. */
  endTick(): void {
    try {
      if (this.isOpen && !this.isVoid) {
        const isFresh = this.channels[0].claims.sharing?.channel === this.channels[0]
        const isNoted = this.noteRow(false, isFresh)
        const hasOffset = !isNoted && this.base !== this.shown
        if (!isNoted) this.followGame(isFresh)
        this.writeFields(isFresh)
        this.writes?.endTick(this.watch(), hasOffset)
        this.isLate ||= hasOffset
      }
    } catch (error) {
      this.fail(error)
    }
    if (this.adders.length === 0 || this.hasKeepers) this.settle()
  }

  protected begin(): void {
    this.channels[0].read(this)
    this.base = this.shown = this.value
  }

  protected followGame(isFresh = false): void {
    this.channels[0].read(this, isFresh)
    if (this.value !== this.shown || (this.runtime.stale && this.writes?.isHidden(this.watch()))) {
      this.writes ??= new GameWrites(this.watch().base, this.isLate)
      this.writes.follow(this.watch())
      this.base = watched.base[0]
      this.shown = this.value
    }
  }

  protected writeFields(isFresh = false): void {
    const { adders } = this
    const channel = this.channels[0]
    sum[0] = this.base + this.residue
    for (let i = 0; i < adders.length; i++) adders[i].addTo(sum)
    const value = sum[0]
    // Only an accessor can have removed the entity since that was last looked at.
    const isGuarded = channel.kind === Kind.Guarded
    if (value === this.shown || !Number.isFinite(value) || (isGuarded && this.isVoid)) return
    this.value = value
    channel.write(this, isFresh)
    if (!(isGuarded && this.isVoid)) channel.read(this, true)
    this.shown = this.value
    const offset = Math.abs(value - this.base)
    if (offset > this.reach) this.reach = offset
  }

  /** False if no row has written the field. */
  private noteRow(areLive: boolean, isFresh: boolean): boolean {
    const channel = this.channels[0]
    const claim = this.writtenBy(channel, areLive)
    if (this.hasKeepers) this.foldResidue()
    if (claim === 0) return false
    const { rows, mix } = this.runtime
    channel.read(this, isFresh)
    this.base = this.value
    if (this.value === this.shown) {
      this.sample(claim, channel)
      this.base = mix.value
    }
    this.shown = this.value
    if (this.hasKeepers) this.recall(rows.slotOf(claim), rows.stepOf(claim))
    return true
  }

  private watch(): Watched {
    watched.base[0] = this.base
    watched.shown[0] = this.shown
    watched.found[0] = this.value
    watched.reach = this.reach
    watched.swings = this.swings
    watched.now = this.runtime.clocks.wall.now
    return watched
  }

  private recall(slot: number, step: number): void {
    for (let i = 0; i < this.adders.length; i++) this.adders[i].recall?.(slot, step)
  }

  /** The slot of the tween whose row has the field, −1 for a blend, or 0. */
  private get writer(): number {
    const { claims } = this.channels[0]
    const claim = claims.get(this.index)
    return claim !== 0 ? this.runtime.rows.slotOf(claim) : sharedOf(claims)?.blends.has(this.index) ? -1 : 0
  }

  private foldResidue(): void {
    const { host } = this
    if (host === 0 && this.residue === 0) return
    const { tweens } = this.runtime
    const { writer } = this
    const isAlive = host > 0 && tweens.isLive(host) && tweens.serial(host) === this.hostSerial
    if (host !== 0 && (writer === 0 ? isAlive : writer === host && (isAlive || host < 0))) return
    this.base += this.residue
    this.residue = this.host = 0
  }
}
