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
  const action = tweens.actionOf(slot)

  // It would take what another holds for the field's own value. Those before it in its queue keep theirs until its turn.
  const taken = new Set<number>()
  for (const other of entityTweens.owned(tweens.owner(slot) & ecs.indexMask)) {
    if (other === slot || tweens.targetOf(other) !== tweens.targetOf(slot)) continue
    const isAhead = state === State.Waiting && tweens.is(other, Flag.Queued)
    for (const field of tweens.actionOf(other).fields) {
      const place = action.placeOf(field)
      if (place >= 0 && (isAhead || holds(runtime, other, field))) taken.add(place)
    }
  }
  try {
    for (const opening of openingsOf(runtime, slot).sort((a, b) => a.begins - b.begins)) {
      const { node, begins } = opening
      const places = node.fields.map((field) => action.placeOf(field))
      head.loadTween(slot)
      head.time = 0
      head.origin = begins
      if (!places.some((place) => taken.has(place))) node.showStart?.(head, opening)
      for (const place of places) taken.add(place)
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
