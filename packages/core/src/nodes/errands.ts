import type { Keeper } from '../base/keeper'
import type { Channel } from '../fields/channel'
import type { Field } from '../fields/field'
import type { Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import type { Feature } from '../state/features'
import { State } from '../state/status'
import { Between, Own } from './repeat-words'

/** A yoyo that may leave a field without a row for a while, as in a gap, and will come back to it. */
interface Errand {
  readonly slot: number
  readonly field: Field
  /** What tells its number, as a channel gives them. */
  readonly base: object
  readonly key: string | number
  /** The address of the repeat. */
  readonly yoyo: number
  readonly rest: number
}

export class Errands implements Feature {
  /** The latest on each number. */
  readonly errands = new Map<object, Map<string | number, Errand>>()
  readonly errandsBySlot = new Map<number, Errand[]>()

  constructor(private readonly runtime: Runtime) {}

  foreseeIdle(head: Playhead, channel: Channel): void {
    const errand = this.errandOn(channel.baseAt(head), channel.keyAt(head))
    if (errand && errand.slot !== head.slot) this.runtime.mix.goal = errand.rest
  }

  errandBegun(head: Playhead, field: Field, channel: Channel): void {
    const { slot, yoyo, scope } = head
    this.addErrand({
      slot,
      field: scope?.wrap(field) ?? field,
      base: channel.baseAt(head),
      key: channel.keyAt(head),
      yoyo,
      rest: this.runtime.mix.goal,
    })
  }

  keep(keeper: Keeper): void {
    keeper.keep(this)
  }

  tweenEnded(slot: number): void {
    const own = this.errandsBySlot.size > 0 && this.errandsBySlot.get(slot)
    if (!own) return
    this.errandsBySlot.delete(slot)
    for (const errand of own) {
      const byKey = this.errands.get(errand.base)
      if (byKey?.get(errand.key) === errand) byKey.delete(errand.key)
      if (byKey?.size === 0) this.errands.delete(errand.base)
    }
  }

  /** The yoyo that is away from a number, if any is. */
  private errandOn(base: object, key: string | number): Errand | undefined {
    const { tweens, arena } = this.runtime
    const errand = this.errands.get(base)?.get(key)
    const isAway =
      errand &&
      tweens.state(errand.slot) === State.Playing &&
      arena.words[errand.yoyo + Own.Between] !== Between.Over &&
      !this.runtime.hasLost(errand.slot, errand.field)
    return isAway ? errand : undefined
  }

  addErrand(errand: Errand): void {
    const { base, key, slot } = errand
    if (this.errandOn(base, key)?.yoyo === errand.yoyo) return
    this.errands.set(base, (this.errands.get(base) ?? new Map<string | number, Errand>()).set(key, errand))
    if (!this.errandsBySlot.get(slot)?.push(errand)) this.errandsBySlot.set(slot, [errand])
  }
}
