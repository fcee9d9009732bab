import { GRAINS_PER_SECOND, MOMENT } from '../base/time'
import { Access } from '../fields/access'
import type { Claims } from '../fields/claims'
import type { Field } from '../fields/field'
import type { Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import type { Clock } from '../state/clock'
import { Flag, State } from '../state/status'
import { rootOf } from './families'
import { clockEndOf } from './timing'

/** Who may use each field of an entity: a slot, or for a whole queue, −1 − its owner's index. */
type Users = Map<Claims, Set<number>>

/** Kept for one tick, so that an entity with many tweens is not gone through for each of them. */
const surveys = new WeakMap<Runtime, { tick: number; byEntity: Map<number, Users> }>()
const rival = /* @__PURE__ */ new Access()

/**
 * The playhead's time up to which no other tween reads or writes `fields`.
 * A repeat may skip its passes that far without anyone being able to tell.
 */
export function quietUntil(head: Playhead, fields: readonly Field[]): number {
  const { runtime, slot, clock } = head
  let earliest = Infinity
  for (const field of fields) {
    const claims = head.channelOf(field)?.claims
    if (!claims) continue
    const claim = claims.get(head.index)
    // Any entity's tween may be about to take a field that they have in common.
    if (claims.isCommon) return -Infinity
    if (claim !== 0 && runtime.rows.slotOf(claim) !== slot) return -Infinity
    for (const user of usersOf(runtime, head.index).get(claims) ?? []) {
      const other = user < 0 ? runtime.entityTweens.queue(-1 - user) : user
      if (other === slot || !runtime.tweens.isLive(other)) continue
      if (uses(runtime, other, head.index, claims))
        earliest = Math.min(earliest, nextCue(runtime, other, clock))
      if (user < 0) earliest = Math.min(earliest, nextTurn(runtime, other, clock))
    }
  }
  return (earliest - head.start - 2 * MOMENT) * head.speed
}

function usersOf(runtime: Runtime, index: number): Users {
  const { tweens, entityTweens, ecs, ticks } = runtime
  let survey = surveys.get(runtime)
  if (survey?.tick !== ticks) {
    survey = { tick: ticks, byEntity: new Map() }
    surveys.set(runtime, survey)
  }
  let users = survey.byEntity.get(index)
  if (users) return users
  users = new Map()
  survey.byEntity.set(index, users)
  for (const slot of entityTweens.involving(index)) {
    const user = tweens.is(slot, Flag.Queued) ? -1 - (tweens.owner(slot) & ecs.indexMask) : slot
    for (const field of tweens.actionOf(slot).fields) {
      const { claims } = field.reach(runtime, slot, rival)
      if (rival.index === index) users.set(claims, (users.get(claims) ?? new Set<number>()).add(user))
    }
  }
  return users
}

function uses(runtime: Runtime, slot: number, index: number, claims: Claims): boolean {
  return runtime.tweens.actionOf(slot).fields.some((field) => {
    return (
      field.reach(runtime, slot, rival).claims === claims &&
      rival.index === index &&
      !runtime.hasLost(slot, field)
    )
  })
}

/** When a tween next does something, on the clock `mine`. */
function nextCue(runtime: Runtime, slot: number, mine: Clock): number {
  const root = rootOf(runtime, slot)
  const theirs = runtime.clockOf(root)
  if (runtime.tweens.state(root) > State.Playing) return Infinity
  return convert(runtime.tweens.dueAt[root] / GRAINS_PER_SECOND, theirs, mine)
}

/** The earliest that the tween behind the front of a queue gets its turn. */
function nextTurn(runtime: Runtime, front: number, mine: Clock): number {
  const { tweens } = runtime
  if (tweens.actionOf(front).isOpen) return nextCue(runtime, front, mine)
  const time = tweens.state(front) >= State.Playing ? clockEndOf(runtime, front) : tweens.start(front)
  return convert(time, runtime.clockOf(front), mine)
}

function convert(time: number, from: Clock, to: Clock): number {
  if (from === to) return time
  return from.pace > 0 && to.pace > 0 ? to.now + ((time - from.now) / from.pace) * to.pace : Infinity
}
