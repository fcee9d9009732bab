// A step ends before the tick's values are written. So that it ends on its goal, what moves that is written early.

import { rootOf } from '../engine/families'
import { writeRow } from '../engine/release'
import { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import { sharedOf } from '../mixing/shared-field'
import type { Runtime } from '../runtime/runtime'
import { useFeature } from '../state/features'
import type { LiveGoal } from './live-goal'
import { LiveGoals, liveGoalOf } from './live-goals'

/** Writes what moves a goal, as of the present instant. That uses the scratch `shares`, whose first number is kept. */
export function showGoal(liveGoal: LiveGoal, shares: Float64Array): void {
  const { runtime } = liveGoal
  const [share] = shares
  if (!runtime.stale) return
  // Offsets are shown at once while it is off.
  runtime.stale = false
  try {
    const mark = useFeature(runtime, LiveGoals).markOfInstant()
    // Without recursion: a snake may have thousands of segments.
    for (const stack = [show(liveGoal, mark)]; stack.length > 0; ) {
      const { value: leader } = stack[stack.length - 1].next()
      if (leader) stack.push(show(leader, mark))
      else stack.pop()
    }
  } finally {
    runtime.stale = true
    shares[0] = share
  }
}

/** Yields the goals that those movers chase in their turn, which must be shown before it goes on. */
function* show(liveGoal: LiveGoal, mark: number): Generator<LiveGoal, undefined> {
  const { runtime, goalChannel } = liveGoal
  const { tweens, rows, head, hooks } = runtime
  const index = liveGoal.entity & runtime.ecs.indexMask
  const access = new Access()
  liveGoal.mark = mark
  const slots = liveGoal.isFunction
    ? runtime.entityTweens.involving(index)
    : moversOf(runtime, goalChannel, index)
  for (const slot of slots) {
    if (runtime.clockOf(rootOf(runtime, slot)).pace === 0) continue
    for (const field of tweens.actionOf(slot).fields) {
      const claim = field.reach(runtime, slot, access).claims.get(access.index)
      if (claim === 0 || access.index !== index || rows.slotOf(claim) !== slot) continue
      const goal = liveGoalOf(rows, claim)
      if (goal?.mark === mark || (slot === head.slot && rows.stepOf(claim) === head.step)) continue
      if (goal) yield goal
      writeRow(runtime, slot, claim)
    }
    hooks.tweenRetimed(slot, true)
  }
}

/** The slots whose rows, clips and offsets are on a field of an entity. */
function moversOf({ rows }: Runtime, channel: Channel | undefined, index: number): number[] {
  if (!channel) return []
  const sharing = sharedOf(channel.claims)
  const claim = channel.claims.get(index)
  return [
    ...(claim === 0 ? [] : [rows.slotOf(claim)]),
    ...(sharing?.blends.get(index)?.slotsOn(channel.claims, index) ?? []),
    ...(sharing?.cells.get(index)?.adders.map(({ slot }) => slot) ?? []),
  ]
}
