// A step ends before the tick's values are written. So that it ends on its goal, what moves that is written early.
import { Access, type Channel } from '../fields/channel'
import { newMark } from '../fields/claims'
import { writeRow } from '../tweens/ownership'
import type { Runtime } from '../world/runtime'
import { sightingOf } from './chasers'
import type { Sighting } from './quarry'

/** Goals that chase others in their turn are followed this far. */
const DEEPEST = 100

/** Writes what moves a goal, as of the present instant. That uses the scratch `shares`, whose first number is kept. */
export function showGoal(sighting: Sighting, shares: Float64Array): void {
  const { runtime } = sighting
  const [share] = shares
  if (!runtime.stale) return
  // Offsets are shown at once while it is off.
  runtime.stale = false
  try {
    show(sighting, newMark(), 0)
  } finally {
    runtime.stale = true
    shares[0] = share
  }
}

function show(sighting: Sighting, mark: number, depth: number): void {
  const { runtime, goalChannel } = sighting
  const { tweens, rows, head, mixer } = runtime
  const index = sighting.entity & runtime.ecs.indexMask
  const access = new Access()
  sighting.mark = mark
  const slots = sighting.isFunction ? runtime.homes.involving(index) : moversOf(runtime, goalChannel, index)
  for (const slot of slots) {
    if (runtime.clockOf(runtime.spawns?.rootOf(slot) ?? slot).pace === 0) continue
    for (const field of tweens.actionOf(slot).fields) {
      const claim = field.reach(runtime, slot, access).claims.get(access.index)
      if (claim === 0 || access.index !== index || rows.slotOf(claim) !== slot) continue
      const goal = sightingOf(rows, claim)
      if (goal?.mark === mark || (slot === head.slot && rows.stepOf(claim) === head.step)) continue
      if (goal && depth < DEEPEST) show(goal, mark, depth + 1)
      writeRow(runtime, slot, claim)
    }
    mixer?.voices?.refresh(slot, true)
  }
}

/** The slots whose rows, clips and offsets are on a field of an entity. */
function moversOf({ rows }: Runtime, channel: Channel | undefined, index: number): number[] {
  if (!channel) return []
  const { sharing } = channel.claims
  const claim = channel.claims.get(index)
  return [
    ...(claim === 0 ? [] : [rows.slotOf(claim)]),
    ...(sharing?.blends.get(index)?.shares.map(({ voice }) => voice.slot) ?? []),
    ...(sharing?.cells.get(index)?.adders.map(({ slot }) => slot) ?? []),
  ]
}
