// Takes away the tweens that a load replaces. They make no callback, and write no field that the game has loaded.

import { Voices } from '../clips/voices'
import { Waiters } from '../control/waiters'
import { endTween } from '../engine/end'
import { Families, withDescendants } from '../engine/families'
import type { MovableCell } from '../mixing/movable-cell'
import { NumberCell } from '../mixing/number-cell'
import type { Runtime } from '../runtime/runtime'
import { useFeature } from '../state/features'
import { Flag, Outcome } from '../state/status'
import type { LoadedTween } from './arrival'
import { cellOn, heldUnder, shownBy } from './bases'
import type { Cover } from './cover'
import { DueEntries } from './due-entries'

export function dropTweens(runtime: Runtime, cover: Cover, loaded: readonly LoadedTween[]): void {
  const { tweens, entities, outbox, features } = runtime
  const isWhole = !cover.owners
  const slots = tweens.inOrderMade(cover.slots)
  if (runtime.channels.sharings.size > 0) closeCells(runtime, slots, isWhole)
  // From the back of each queue, so that none gets its turn.
  for (const slot of slots.reverse()) endTween(runtime, slot, Outcome.Cancelled)

  if (outbox.count === 0) return
  const adopted = new Set(loaded.filter(({ isChild }) => isChild).map(({ target }) => target))
  for (const entry of useFeature(runtime, DueEntries).of(cover.owners, adopted)) {
    const slot = outbox.slot[entry]
    const owner = tweens.owner(slot)
    if (!tweens.is(slot, Flag.Child)) {
      // A whole save has the callbacks of the owners that are gone, too.
      if (entities.wasRemovedSince(owner, slot) ? isWhole : cover.has(owner)) silence(runtime, slot)
      continue
    }
    if (!adopted.has(tweens.targetOf(slot))) continue
    // Its entity goes on as the child of a loaded tween.
    features.get(Families)?.disown(0, slot)
    silence(runtime, slot)
  }
}

/** Its ending then only frees its slot. */
function silence({ tweens, features }: Runtime, slot: number): void {
  const groups = features.get(Waiters)?.groups
  tweens.raise(slot, Flag.Announced | Flag.Muted)
  for (const [wait, place] of groups?.get(slot) ?? []) {
    wait.endings[place] = 'cancelled'
    wait.left--
  }
  groups?.delete(slot)
}

/** Offsets are taken off a field as they end. That must not happen to one that holds the save's value by now. */
function closeCells(runtime: Runtime, slots: readonly number[], isWhole: boolean): void {
  const dropped = new Set(slots.flatMap((slot) => withDescendants(runtime, slot)))
  const cells = new Set<MovableCell | undefined>()
  for (const slot of dropped) runtime.features.get(Voices)?.abandonOffsets(slot)
  for (const slot of dropped)
    for (const field of runtime.tweens.actionOf(slot).fields) cells.add(cellOn(runtime, slot, field))
  for (const cell of cells) {
    if (!cell?.adders.every(({ slot }) => dropped.has(slot))) continue
    const shown = shownBy(cell)
    if (!isWhole && heldUnder(cell).every((held, i) => held === shown[i])) continue
    cell.leaveSwapped()
    if (cell instanceof NumberCell) cell.residue = 0
    cell.clear()
    cell.settle()
  }
}
