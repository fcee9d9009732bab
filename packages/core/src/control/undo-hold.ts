import { failTween } from '../engine/end'
import { openingsOf } from '../engine/hold'
import { Step } from '../nodes/step'
import type { Runtime } from '../runtime/runtime'
import { Flag, State } from '../state/status'

/** Gives the fields of a tween's held `from`s their own values back, or has a rewind do so. True if it was held. */
export function undoHold(runtime: Runtime, slot: number): boolean {
  const { tweens, head } = runtime
  let wasHeld = tweens.is(slot, Flag.Held)
  head.loadTween(slot)
  for (const { node, at } of openingsOf(runtime, slot)) {
    for (const { field, to, found, start, goal } of node instanceof Step ? node.tracks : []) {
      const { words } = head
      // A `from` heads for what it found, unless a hold has put its start value in the place of that.
      const isHidden = words[at + found] === words[at + start] && words[at + found] !== words[at + goal]
      if (to !== undefined || field.isOffset || !isHidden) continue
      wasHeld = true
      head.value = words[at + found] = words[at + goal]
      try {
        if (tweens.state(slot) < State.Playing) head.write(field.channel(runtime, head))
      } catch (error) {
        failTween(runtime, slot, error)
        return false
      }
    }
  }
  return wasHeld
}
