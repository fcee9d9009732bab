// What goes and comes back, in a field that it took over, returns to where the other tween would have left it.
// Otherwise each flash that is played again before its end would leave a little behind.

import type { Keeper } from '../base/keeper'
import type { Runtime } from '../runtime/runtime'
import type { Feature } from '../state/features'

export class Returns implements Feature {
  /** By slot, and then by the address of what a step found in a field: the value to come back to instead. */
  readonly rests = new Map<number, Map<number, number>>()

  keep(keeper: Keeper): void {
    keeper.keep(this)
  }

  tweenEnded(slot: number): void {
    if (this.rests.size > 0) this.rests.delete(slot)
  }
}

/** A tween is turning round. Its steps between two addresses begin where they should return to, from now on. */
export function turnRound({ features, arena }: Runtime, slot: number, from: number, to: number): void {
  const rests = features.find(Returns)?.rests.get(slot)
  if (!rests) return
  for (const [address, rest] of rests) {
    if (address < from || address >= to) continue
    arena.words[address] = rest
    rests.delete(address)
  }
}
