// What goes and comes back, in a field that it took over, returns to where the other tween would have left it.
// Otherwise each flash that is played again before its end would leave a little behind.

import type { Runtime } from '../runtime/runtime'

/** A tween is turning round. Its steps between two addresses begin where they should return to, from now on. */
export function turnRound({ returns, arena }: Runtime, slot: number, from: number, to: number): void {
  const rests = returns.get(slot)
  if (!rests) return
  for (const [address, rest] of rests) {
    if (address < from || address >= to) continue
    arena.words[address] = rest
    rests.delete(address)
  }
}
