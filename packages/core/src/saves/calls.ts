// The callbacks that have yet to be delivered, and the groups that wait for their tweens.
import { GRAINS_PER_SECOND, toGrains } from '../base/time'
import { type OnMissing, reportOf, reports } from '../clips/clip-node'
import { type Wait, Waiters, waitersOf } from '../control/waiters'
import { queueCallback } from '../engine/callbacks'
import { hasLostOthers } from '../engine/removals'
import type { Runtime } from '../runtime/runtime'
import { ARRIVAL, type Callback } from '../state/outbox'
import { Flag } from '../state/status'
import { SLOTS } from '../state/tween-table'
import type { Arrival } from './arrival'
import type { Saved } from './format'
import type { Saving } from './streams'

/** How many seconds of `dt` ago an entry was due. */
export function agoOf({ outbox, clocks }: Runtime, entry: number): number {
  return (clocks.wall.grains - outbox.time[entry]) / GRAINS_PER_SECOND
}

/** Whether a tween has lost one of its entities, and so makes no more calls. */
export function isOrphan(runtime: Runtime, slot: number): boolean {
  return runtime.entities.wasRemovedSince(runtime.tweens.owner(slot), slot) || hasLostOthers(runtime, slot)
}

export function saveCalls(saving: Saving): Saved<'CALL'>[] {
  const { runtime } = saving
  const { outbox, tweens } = runtime
  return saving.due.flatMap((entry) => {
    const slot = outbox.slot[entry]
    const call = outbox.call.get(entry)
    const tween = call && saving.placeOf(slot)
    if (!call || tween === undefined || isOrphan(runtime, slot)) return []
    if (call !== ARRIVAL && tweens.is(slot, Flag.Muted)) return []
    const [fn, problems] = reports.get(call) ?? [call === ARRIVAL ? undefined : call]
    return { tween, ago: agoOf(runtime, entry), fn, problems }
  })
}

/** Posts a call, or without one a tween's ending, as due some seconds ago. */
export function post(runtime: Runtime, slot: number, call: Callback | undefined, ago: number): void {
  const { outbox, clocks, tweens, head } = runtime
  const { count } = outbox
  const last = tweens.is(slot, Flag.Counted) ? tweens.extras.lastCall[slot] : -Infinity
  head.tween = slot
  if (call) queueCallback(head, call)
  else outbox.post(slot, undefined)
  if (outbox.count === count) return
  const time = clocks.wall.grains - toGrains(Math.min(Math.max(ago, -1), 1e200))
  outbox.time[count] = !call || call === ARRIVAL ? Math.max(time, last) : time
  if (call) tweens.extras.lastCall[slot] = Math.max(time, last)
}

export function loadCall(
  { runtime, tweens }: Arrival,
  { tween, ago, fn, problems }: Saved<'CALL'>,
  advance: number,
): void {
  const { slot, isChild } = tweens[tween]
  const call =
    fn && problems ? reportOf(fn as OnMissing, problems.map(String)) : ((fn as Callback) ?? ARRIVAL)
  if (!isChild) post(runtime, slot, call, ago + advance)
}

export function saveGroups(saving: Saving, isWhole: boolean): Saved<'GROUP'>[] {
  const waiters = saving.runtime.features.get(Waiters)
  const waits = new Set<Wait>(isWhole ? waiters?.owed : [])
  for (const slot of waiters?.groups.size ? saving.slots : [])
    for (const [wait] of waiters?.groups.get(slot) ?? []) waits.add(wait)
  // A part of a group cannot tell when all of it has ended.
  const isAllThere = ({ handles, endings }: Wait): boolean =>
    isWhole || handles.every((handle, i) => endings[i] || saving.placeOf(handle % SLOTS) !== undefined)
  return [...waits].filter(isAllThere).map(({ done, handles, endings }) => ({
    onAllEnded: done,
    members: endings.map((ending, i) => ({
      tween: ending ? undefined : saving.placeOf(handles[i] % SLOTS),
      ending: ending ?? 'unknown',
    })),
  }))
}

export function loadGroup({ runtime, tweens }: Arrival, { onAllEnded, members }: Saved<'GROUP'>): void {
  const waiters = waitersOf(runtime)
  const slots = members.map(({ tween }) => (tween === undefined ? 0 : tweens[tween].slot))
  const handles = slots.map((slot) => slot && runtime.tweens.handleOf(slot))
  const endings = members.map(({ ending }, i) => (slots[i] === 0 ? ending : undefined))
  if (onAllEnded) waiters.awaitAll(waiters.groups, handles, onAllEnded, endings)
}
