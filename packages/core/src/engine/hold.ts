import { Access } from '../fields/access'
import { ByNumber } from '../fields/by-number'
import type { Field } from '../fields/field'
import type { Opening } from '../runtime/action-node'
import type { Runtime } from '../runtime/runtime'
import { Flag, State } from '../state/status'
import { failTween } from './end'
import { beginIfWaitingForTime } from './move'

/** Shows how a tween's opening steps and clips begin while it waits: those that are the first on their fields. */
export function holdStartValues(runtime: Runtime, slot: number): void {
  const { tweens, head, entityTweens, ecs } = runtime
  if (!tweens.isLive(slot) || tweens.ownSpeedOf(slot) < 0) return
  beginIfWaitingForTime(runtime, slot)
  const state = tweens.state(slot)
  if (state > State.Playing) return
  const access = new Access()
  const taken = new ByNumber<boolean>()
  const take = (author: number, field: Field): void =>
    taken.set(field.reach(runtime, author, access), access, true)

  // It would take what another holds for the field's own value. Those before it in its queue keep theirs until its turn.
  for (const other of entityTweens.owned(tweens.owner(slot) & ecs.indexMask)) {
    if (other === slot) continue
    const isAhead = state === State.Waiting && tweens.is(other, Flag.Queued)
    for (const field of tweens.actionOf(other).fields)
      if (isAhead || holds(runtime, other, field)) take(other, field)
  }
  try {
    for (const opening of openingsOf(runtime, slot).sort((a, b) => a.begins - b.begins)) {
      const { node, begins } = opening
      head.loadTween(slot)
      head.time = 0
      head.origin = begins
      if (!node.fields.some((field) => taken.get(field.reach(runtime, slot, access), access)))
        node.showStart?.(head, opening)
      for (const field of node.fields) take(slot, field)
    }
  } catch (error) {
    failTween(runtime, slot, error)
  }
}

function openingsOf({ tweens, arena }: Runtime, slot: number): Opening[] {
  const node = tweens.actionOf(slot)
  const openings: Opening[] = []
  const isTimed = tweens.state(slot) === State.Playing
  node.listOpenings(arena.words, { node, at: tweens.block(slot), begins: 0, isTimed }, openings)
  return openings
}

/** Whether a tween has read a field before its start. */
function holds(runtime: Runtime, slot: number, field: Field): boolean {
  return (
    runtime.tweens.state(slot) < State.Playing &&
    openingsOf(runtime, slot).some(({ node, at }) =>
      node.tracks?.[node.placeOf(field)]?.isRead(runtime.arena.words, at),
    )
  )
}
