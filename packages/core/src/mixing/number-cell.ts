import type { Access } from '../fields/access'
import { type Channel, Kind } from '../fields/channel'
import { FLOAT32_MAX } from '../fields/column'
import type { Playhead } from '../runtime/playhead'
import type { Adder } from './cell'
import { Own } from './cell-rows'
import { GameWrites, type Watched } from './game-writes'
import { MovableCell } from './movable-cell'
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
  isSwapped = false

  carry(base: Float64Array): void {
    const { shown, found } = this
    base[0] = base[0] === shown[0] || !Number.isFinite(shown[0]) ? found[0] : base[0] + (found[0] - shown[0])
  }
}

const watched = /* @__PURE__ */ new WatchedNumber()

export class NumberCell extends MovableCell {
  /** What ended offsets have left behind. It stays on top of the `host`, and then joins the base. */
  residue = Number.NaN
  /** The slot and serial number of the tween that was writing when they ended. −1 for a blend. */
  host = 0
  hostSerial = 0
  /** The last layer to have left it, for the next to be. */
  spare: Adder | undefined = undefined

  get base(): number {
    return this.rows.numbers[this.row * Own.Width + Own.Base]
  }

  set base(base: number) {
    this.rows.numbers[this.row * Own.Width + Own.Base] = base
  }

  get shown(): number {
    return this.rows.numbers[this.row * Own.Width + Own.Shown]
  }

  set shown(shown: number) {
    this.rows.numbers[this.row * Own.Width + Own.Shown] = shown
  }

  protected override get isPlain(): boolean {
    // With nothing on top it is to close, and a residue with no host is to join the base.
    return this.writes === undefined && (this.residue === 0 ? this.adders.length > 0 : this.host !== 0)
  }

  override notePlainOffsets(): void {
    const { numbers } = this.rows
    const at = this.row * Own.Width
    super.notePlainOffsets()
    numbers[at + Own.Host] = this.host
    if (this.host === 0) return
    numbers[at + Own.HostSerial] = this.hostSerial
    numbers[at + Own.Residue] = this.residue
  }

  private get channel(): Channel {
    return this.channels[0]
  }

  shownAt(): number {
    return this.shown
  }

  restAt(): number {
    return this.base + this.residue
  }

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
    this.notePlainOffsets()
    return absorbed
  }

  readBase(access: Access): void {
    this.followGame()
    access.value = this.base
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
      if (!areLive || !this.isOpen || this.isVoid) return
      const claim = this.writtenBy(this.channel, true)
      if (claim !== 0) this.channel.read(this)
      this.noteRow(claim)
    } catch (error) {
      this.fail(error)
    }
  }

  /** No clip writes a number that a row does, so its row is noted only now. */
  endTick(): void {
    try {
      if (this.direct !== undefined) this.stayWithObject()
      this.leaveSwapped()
      if (this.isOpen && !this.isVoid) this.update()
    } catch (error) {
      this.fail(error)
    }
    if (this.hasKeepers || (this.plainOffsets === undefined && this.adders.length === 0)) this.settle()
  }

  private update(): void {
    const { channel, index } = this
    const { floats } = channel
    // Asking the channel takes three times as long, as it looks for a replaced column each time.
    const isAtHand = index < floats.length && this.rows.column === channel
    const claim = this.writtenBy(channel, false)
    if (isAtHand) this.value = floats[index]
    else channel.read(this)
    if (claim !== 0 || this.hasKeepers) this.noteRow(claim)
    const hasOffset = claim === 0 && this.base !== this.shown
    if (claim === 0) this.noteGame()
    this.isSwapped = false
    if (this.addUp()) {
      if (isAtHand && Math.abs(this.value) < FLOAT32_MAX) floats[index] = this.shown = Math.fround(this.value)
      else this.write()
    }
    this.writes?.endTick(this.watch(), hasOffset)
    if (hasOffset) this.isLate = true
  }

  protected begin(): void {
    this.channel.read(this)
    this.base = this.shown = this.value
    this.residue = this.host = 0
    this.hasKeepers = false
  }

  followGame(): void {
    this.leaveSwapped()
    this.channel.read(this)
    this.noteGame()
    this.isSwapped = false
  }

  protected writeFields(): void {
    if (this.addUp()) this.write()
  }

  /** Takes a `value` that it has not shown for a write of the game's. */
  private noteGame(): void {
    if (this.value !== this.shown || this.writes !== undefined) this.readWrite()
  }

  private readWrite(): void {
    if (this.value === this.shown && !(this.runtime.stale && this.writes?.isHidden(this.watch()))) return
    if (!this.writes) {
      this.writes = new GameWrites(this.watch().base, this.isLate)
      this.notePlainOffsets()
    }
    this.writes.follow(this.watch())
    this.base = watched.base[0]
    this.shown = this.value
  }

  /** Makes `value` base + offsets. False if that is shown already, or cannot be. */
  private addUp(): boolean {
    const { base, plainOffsets } = this
    this.value = base + this.residue
    if (plainOffsets !== undefined) this.value += plainOffsets.values[this.index]
    else this.addEach()
    const { value } = this
    if (value === this.shown || !Number.isFinite(value)) return false
    if (Math.abs(value - base) > this.reach) this.reach = Math.abs(value - base)
    return true
  }

  private addEach(): void {
    const { adders } = this
    sum[0] = this.value
    for (let i = 0; i < adders.length; i++) adders[i].addTo(sum)
    this.value = sum[0]
  }

  private write(): void {
    const { channel } = this
    // Only an accessor can have removed the entity since that was last looked at.
    const isGuarded = channel.kind === Kind.Guarded
    if (isGuarded && this.isVoid) return
    channel.write(this)
    if (!(isGuarded && this.isVoid)) channel.read(this)
    this.shown = this.value
  }

  /** Takes `value` for the base, if the row with a claim other than 0 has written it. */
  private noteRow(claim: number): void {
    if (claim !== 0) this.base = this.value
    if (this.hasKeepers || (claim !== 0 && this.value === this.shown)) this.askRow(claim)
    if (claim !== 0) this.shown = this.value
  }

  private askRow(claim: number): void {
    const { rows, mix } = this.runtime
    if (this.hasKeepers) this.foldResidue()
    if (claim === 0) return
    if (this.value === this.shown) this.sample(claim, this.channel)
    this.base = this.value === this.shown ? mix.value : this.value
    if (this.hasKeepers) this.recall(rows.slotOf(claim), rows.stepOf(claim))
  }

  private watch(): Watched {
    watched.base[0] = this.base
    watched.shown[0] = this.shown
    watched.found[0] = this.value
    watched.reach = this.reach
    watched.swings = this.swings
    watched.isSwapped = this.isSwapped
    watched.now = this.runtime.clocks.wall.now
    return watched
  }

  private recall(slot: number, step: number): void {
    for (let i = 0; i < this.adders.length; i++) this.adders[i].recall?.(slot, step)
  }

  /** The slot of the tween whose row has the field, −1 for a blend, or 0. */
  private get writer(): number {
    const { claims } = this.channel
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
    this.notePlainOffsets()
  }
}
