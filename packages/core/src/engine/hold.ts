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
  const openings: Opening[] = []
  action.listOpenings(
    head.words,
    { node: action, at: tweens.block(slot), begins: 0, isTimed: state === State.Playing },
    openings,
  )

  // It would take what another holds for the field's own value. Those before it in its queue keep theirs until its turn.
  const taken = new Set<number>()
  for (const other of entityTweens.owned(tweens.owner(slot) & ecs.indexMask)) {
    const mayHold = tweens.state(other) < State.Playing && tweens.is(other, Flag.Paced)
    const isAhead = state === State.Waiting && tweens.is(other, Flag.Queued)
    if (other === slot || !(mayHold || isAhead) || tweens.targetOf(other) !== tweens.targetOf(slot)) continue
    for (const field of tweens.actionOf(other).fields) taken.add(action.placeOf(field))
  }
  try {
    for (const opening of openings.sort((a, b) => a.begins - b.begins)) {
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
