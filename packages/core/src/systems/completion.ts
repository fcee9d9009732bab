import type { TweenWorld } from '../base/tween-world'
import { hasLostOthers } from '../engine/removals'
import type { Runtime } from '../runtime/runtime'
import { type CancelReason, ENDINGS } from '../state/endings'
import { ARRIVAL } from '../state/outbox'
import { sortEntries } from '../state/sort-entries'
import { Flag, Outcome } from '../state/status'
import { SLOTS } from '../state/tween-table'
import { enterSystem } from './enter'
import { AHEAD, lookAhead } from './look-ahead'
import { reportErrors } from './report-errors'
import { trimIfSparse } from './trim'

/**
 * The third system. Delivers calls, `onComplete` and `onCancel` in order of time, and then reports errors.
 *
 * @example
 * completionSystem(world)
 */
export function completionSystem<W extends TweenWorld>(world: W): W {
  const runtime = enterSystem(world)
  deliverAll(runtime, false)
  reportErrors(runtime)
  return world
}

/** @param isStep Whether the tick is one of `stepClock`, of which a frame may have many. */
export function deliverAll(runtime: Runtime, isStep: boolean): void {
  const { outbox, ecs, endings, tweens } = runtime
  const { made } = tweens
  runtime.delivering = true
  endings.open(isStep, tweens.used)
  runtime.hooks.betweenCallbacks()
  // What callbacks add is delivered in a further round. If memory is short, it waits for the next tick.
  for (let next = 0; next < outbox.count; ) {
    const count = outbox.count - next
    const mostEndings = endings.length + Math.min(count, tweens.used)
    if (!endings.tryInclude(mostEndings, tweens.used, runtime.errors)) break
    sortEntries(outbox, next)
    next += count
    for (let i = 0; i < count && ecs.isCurrent; i++) {
      if (i % AHEAD === 0) lookAhead(runtime, i, count, outbox.slot, outbox.order)
      const entry = outbox.order[i]
      const isNew =
        outbox.serial[entry] > made || entry >= (runtime.renewals?.get(outbox.slot[entry]) ?? Infinity)
      if (!isNew) deliver(runtime, entry)
    }
  }
  if (outbox.count > 0 && runtime.channels.items.byClaims.size > 0) runtime.channels.items.sift()
  outbox.compact()
  endings.close(isStep)
  runtime.renewals = undefined
  runtime.hooks.afterCallbacks()
  runtime.delivering = false
  runtime.head.forget()
  runtime.draft.forget()
  runtime.channels.endTick()
  trimIfSparse(runtime)
}

function deliver(runtime: Runtime, entry: number): void {
  const { outbox, tweens, entities, world } = runtime
  const slot = outbox.slot[entry]
  const call = outbox.call.get(entry)
  const owner = tweens.owner(slot)
  const status = tweens.status(slot)
  const eid = entities.wasRemovedSince(owner, slot) ? 0 : owner
  const removed =
    eid !== owner || ((status & (Flag.Targeted | Flag.HasRoles)) !== 0 && hasLostOthers(runtime, slot))
  outbox.call.set(entry, undefined)
  outbox.slot[entry] = 0
  try {
    if (!call || call === ARRIVAL) announce(runtime, slot, eid, removed, !call)
    else if (!removed && !(status & Flag.Muted)) call(world, eid, tweens.data.get(slot))
  } catch (error) {
    runtime.errors.push(error)
  }
  runtime.hooks.betweenCallbacks()
  if (runtime.deferred.length > 0 && runtime.ecs.isCurrent) runtime.settle()
}

/** Tells of a tween's ending. A kept one may arrive many times before it is freed, and only the first is its ending. */
function announce(runtime: Runtime, slot: number, eid: number, removed: boolean, frees: boolean): void {
  const { world, tweens, endings } = runtime
  const status = tweens.status(slot)
  const outcome = frees ? tweens.state(slot) : Outcome.Completed
  const ending = (removed && outcome === Outcome.Completed ? Outcome.Removed : outcome) - Outcome.Completed
  const onComplete = tweens.onComplete.get(slot)
  const onCancel = tweens.onCancel.get(slot)
  const serial = tweens.serial(slot)
  const onEnd = tweens.onEnd.get(slot)
  const data = tweens.data.get(slot)
  if (!(status & (Flag.Announced | Flag.Child))) {
    const row = endings.length++
    endings.handle[row] = tweens.generation(slot) * SLOTS + slot
    endings.eid[row] = eid
    endings.ending[row] = ending
  }
  runtime.hooks.tweenAnnounced(slot, ENDINGS[ending])
  // Freed first, so that a callback that plays again finds the slot still in the cache.
  if (frees) {
    runtime.arena.free(tweens.block(slot), tweens.actionOf(slot).size)
    tweens.free(slot, ending)
  } else tweens.raise(slot, Flag.Announced)
  if (status & Flag.Announced) return
  try {
    if (ending === 0) onComplete?.(world, eid, data)
    else onCancel?.(world, eid, data, ENDINGS[ending] as CancelReason)
  } catch (error) {
    runtime.errors.push(error)
  }
  // One of those may have removed the owner, whose id may be another's by now.
  if (onEnd && runtime.ecs.isCurrent)
    onEnd(world, runtime.entities.wasRemovedAfter(eid, serial) ? 0 : eid, data, ENDINGS[ending])
}
