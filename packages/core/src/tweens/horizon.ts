import type { Access } from '../fields/channel'
import { newMark } from '../fields/claims'
import type { Field } from '../fields/field'
import { GRAINS_PER_SECOND, MOMENT } from '../world/clock'
import type { Runtime } from '../world/runtime'
import { hasLost } from './ownership'
import type { Playhead } from './playhead'
import { State } from './tween-table'

/**
 * The playhead's time up to which no other tween reads or writes `fields` of its target.
 * A repeat may skip its passes that far without anyone being able to tell.
 */
export function quietUntil(head: Playhead, fields: readonly Field[]): number {
  const { runtime, slot, index } = head
  const { tweens, homes, rows } = runtime
  const mark = newMark()
  for (const field of fields) {
    const claims = head.channelOf(field)?.claims
    if (!claims) continue
    if (claims.get(index) !== 0 && rows.slotOf(claims.get(index)) !== slot) return -Infinity
    claims.mark = mark
  }

  let earliest = Infinity
  // Entity 0 is home to every timer in the game, so the search is not made for nothing.
  const others = fields.length > 0 ? homes.aimedAt(index, homes.owned(index)) : []
  for (const other of others) {
    if (other === slot || tweens.targetOf(other) !== head.eid || !uses(runtime, other, head, mark)) continue
    earliest = Math.min(earliest, nextActivity(runtime, other))
  }
  return earliest - tweens.start(slot) - 2 * MOMENT
}

function uses(runtime: Runtime, slot: number, target: Access, mark: number): boolean {
  const { fields } = runtime.tweens.actionOf(slot)
  return fields.some(
    (field) => field.channel(runtime, target).claims.mark === mark && !hasLost(runtime, slot, field),
  )
}

/** A clock time before which a tween does nothing. */
function nextActivity({ tweens, timers, homes, arena, ecs }: Runtime, slot: number): number {
  const waits = tweens.state(slot) === State.Waiting
  const active = waits ? homes.queue(tweens.owner(slot) & ecs.indexMask) : slot
  if (waits && tweens.state(active) >= State.Playing)
    return tweens.start(active) + arena.words[tweens.block(active)]
  if (tweens.state(active) > State.Playing) return Infinity
  return timers.keys[active] / GRAINS_PER_SECOND
}
