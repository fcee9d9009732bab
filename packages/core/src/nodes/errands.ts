import type { Keeper } from '../base/keeper'
import type { Claims } from '../fields/claims'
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
  readonly claims: Claims
  readonly index: number
  /** The address of the repeat. */
  readonly yoyo: number
  readonly rest: number
}

export class Errands implements Feature {
  /** The latest on each field, by entity index. */
  readonly errands = new Map<Claims, Map<number, Errand>>()
  readonly errandsBySlot = new Map<number, Errand[]>()

  constructor(private readonly runtime: Runtime) {}

  foreseeIdle({ slot, index }: Playhead, claims: Claims): void {
    const errand = this.errandOn(claims, index)
    if (errand && errand.slot !== slot) this.runtime.mix.goal = errand.rest
  }

  errandBegun({ slot, index, yoyo, scope }: Playhead, field: Field, claims: Claims): void {
    const rest = this.runtime.mix.goal
    this.addErrand({
      slot,
      field: scope?.wrap(field) ?? field,
      claims,
      index: claims.isCommon ? 0 : index,
      yoyo,
      rest,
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
      const byIndex = this.errands.get(errand.claims)
      if (byIndex?.get(errand.index) === errand) byIndex.delete(errand.index)
      if (byIndex?.size === 0) this.errands.delete(errand.claims)
    }
  }

  /** The yoyo that is away from a field of an entity, if any is. */
  private errandOn(claims: Claims, index: number): Errand | undefined {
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
