import type { Keeper } from '../base/keeper'
import { Table } from '../base/table'
import type { Feature } from './features'
import { State } from './status'
import type { Tweens } from './tween-table'

/**
 * Each restore begins a new future, which gives out the handles of the discarded one again.
 * Two tweens are the same if they have one handle and were made in one future.
 */
export class Origins extends Table implements Feature {
  /** By slot, for the tweens with serials up to `known`. All later ones are of the present future. */
  private futures = new Int32Array(0)
  private known = 0
  /** It is inside an object, which a snapshot leaves alone. */
  private readonly present = { future: 0 }
  private readonly tweens: Tweens

  constructor(runtime: { readonly tweens: Tweens }) {
    super()
    this.tweens = runtime.tweens
  }

  /** The future in which a slot's tween was made, or undefined if it has none. */
  of(slot: number): number | undefined {
    const { tweens } = this
    if (slot > tweens.used || tweens.state(slot) === State.Free) return undefined
    return tweens.serial(slot) > this.known ? this.present.future : this.futures[slot]
  }

  keep(keeper: Keeper): void {
    const { tweens, known } = this
    this.include(tweens.used)
    if (tweens.made > known) {
      for (let slot = 1; slot <= tweens.used; slot++)
        if (tweens.serial(slot) > known) this.futures[slot] = this.present.future
    }
    this.known = tweens.made
    keeper.keepTable(this, () => tweens.used + 1)
  }

  afterRestore(): void {
    this.present.future++
  }

  trim(): void {
    this.shrink(this.tweens.used + 1)
  }
}
