import type { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import { multiply, normalize } from '../math/quaternion'
import { GameWrites, same, type Watched } from '../mixing/game-writes'
import { MovableCell } from '../mixing/movable-cell'
import type { Playhead } from '../runtime/playhead'

const turn = /* @__PURE__ */ new Float64Array(4)

/** Four fields whose offsets are rotations, applied after the base. */
export class RotationCell extends MovableCell implements Watched {
  readonly base = new Float64Array(4)
  readonly shown = new Float64Array(4)
  /** Scratch: what the fields hold, or are about to. */
  readonly found = new Float64Array(4)

  get now(): number {
    return this.runtime.clocks.wall.now
  }

  uncover(head: Playhead, channel: Channel): number {
    this.readBase(head, channel)
    return 0
  }

  readBase(access: Access, channel: Channel): void {
    this.followGame()
    access.value = this.base[this.placeOf(channel)]
  }

  rebase(access: Access, channel: Channel): void {
    this.followGame()
    this.base[this.placeOf(channel)] = access.value
    if (!this.runtime.stale || this.adders.length === 0) this.show()
  }

  protected noteRowsOf(areLive: boolean): void {
    const { channels, base, shown } = this
    try {
      for (let i = 0; i < 4 && this.isOpen && !this.isVoid; i++) {
        const claim = this.writtenBy(channels[i], areLive)
        if (claim === 0) continue
        channels[i].read(this)
        base[i] = this.value
        if (this.value === shown[i]) {
          this.sample(claim, channels[i])
          base[i] = this.runtime.mix.value
        }
        shown[i] = this.value
      }
    } catch (error) {
      this.fail(error)
    }
  }

  endTick(): void {
    const hasOffset = !same(this.base, this.shown)
    this.show()
    this.writes?.endTick(this, hasOffset)
    this.isLate ||= hasOffset
  }

  shownAt(place: number): number {
    return this.shown[place]
  }

  restAt(place: number): number {
    return this.base[place]
  }

  carry(base: Float64Array): void {
    const { shown, found } = this
    turn.set(found)
    if (!same(base, shown)) {
      multiply(turn, 0, shown, 0, -1)
      multiply(turn, 0, base, 0)
      normalize(turn, 0)
    }
    base.set(turn)
  }

  protected begin(): void {
    this.readFields()
    this.base.set(this.found)
    this.shown.set(this.found)
  }

  followGame(): void {
    this.leaveSwapped()
    this.readFields()
    if (!same(this.found, this.shown)) {
      this.writes ??= new GameWrites(this.base, this.isLate)
      this.writes.follow(this)
      this.shown.set(this.found)
    }
    this.isSwapped = false
  }

  protected writeFields(): void {
    const { channels, adders, base, found, shown } = this
    for (let i = 0; i < 4; i++) found[i] = base[i]
    for (let i = 0; i < adders.length; i++) adders[i].addTo(found)
    for (let i = 0; i < 4; i++) {
      if (found[i] === shown[i] || !Number.isFinite(found[i]) || this.isVoid) continue
      this.value = found[i]
      channels[i].write(this)
      if (!this.isVoid) channels[i].read(this)
      shown[i] = this.value
      this.reach = Math.max(this.reach, Math.abs(found[i] - base[i]))
    }
  }

  private readFields(): void {
    for (let i = 0; i < 4; i++) {
      this.channels[i].read(this)
      this.found[i] = this.value
    }
  }

  private placeOf({ claims }: Channel): number {
    let place = 0
    while (this.channels[place].claims !== claims) place++
    return place
  }
}
