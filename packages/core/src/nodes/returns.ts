// What goes and comes back, in a field that it took over, returns to where the other tween would have left it.
// Otherwise each flash that is played again before its end would leave a little behind.

import type { Keeper } from '../base/keeper'
import type { Claims } from '../fields/claims'
import type { Field } from '../fields/field'
import type { Runtime } from '../runtime/runtime'
import type { Feature } from '../state/features'
import { State } from '../state/status'
import { Between, Own } from './repeat-words'

/** A yoyo that may leave a field without a row for a while, as in a gap, and will come back to it. */
interface Errand {
  readonly slot: number
  readonly field: Field
  readonly claims: Claims
  readonly index: number
  /** The address of the repeat. */
  readonly yoyo: number
  readonly rest: number
}

export class Returns implements Feature {
  /** By slot, and then by the address of what a step found in a field: the value to come back to instead. */
  readonly rests = new Map<number, Map<number, number>>()
  /** The latest on each field, by entity index. */
  readonly errands = new Map<Claims, Map<number, Errand>>()
  readonly errandsBySlot = new Map<number, Errand[]>()

  constructor(private readonly runtime: Runtime) {}

  /** A tween is turning round. Its steps between two addresses begin where they should return to, from now on. */
  turn(slot: number, from: number, to: number): void {
    const { arena } = this.runtime
    const rests = this.rests.get(slot)
    if (!rests) return
    for (const [address, rest] of rests) {
      if (address < from || address >= to) continue
      arena.words[address] = rest
      rests.delete(address)
    }
  }

  keep(keeper: Keeper): void {
    keeper.keep(this)
  }

  tweenEnded(slot: number): void {
    if (this.rests.size > 0) this.rests.delete(slot)
    const own = this.errandsBySlot.size > 0 && this.errandsBySlot.get(slot)
    if (!own) return
    this.errandsBySlot.delete(slot)
    for (const errand of own) {
      const byIndex = this.errands.get(errand.claims)
      if (byIndex?.get(errand.index) === errand) byIndex.delete(errand.index)
      if (byIndex?.size === 0) this.errands.delete(errand.claims)
    }
  }

  /** The yoyo that is away from a field of an entity, if any is. */
  errandOn(claims: Claims, index: number): Errand | undefined {
    const { tweens, arena } = this.runtime
    const errand = this.errands.get(claims)?.get(claims.isCommon ? 0 : index)
    const isAway =
      errand &&
      tweens.state(errand.slot) === State.Playing &&
      arena.words[errand.yoyo + Own.Between] !== Between.Over &&
      !this.runtime.hasLost(errand.slot, errand.field)
    return isAway ? errand : undefined
  }

  addErrand(errand: Errand): void {
    const { claims, index, slot } = errand
    if (this.errandOn(claims, index)?.yoyo === errand.yoyo) return
    this.errands.set(claims, (this.errands.get(claims) ?? new Map<number, Errand>()).set(index, errand))
    if (!this.errandsBySlot.get(slot)?.push(errand)) this.errandsBySlot.set(slot, [errand])
  }
}
