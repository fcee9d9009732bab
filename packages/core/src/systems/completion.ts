import { type CancelReason, ENDINGS } from '../tweens/endings'
import { ARRIVAL } from '../tweens/outbox'
import { Flag, Outcome } from '../tweens/status'
import { SLOTS } from '../tweens/tween-table'
import type { Runtime } from '../world/runtime'
import type { TweenWorld } from '../world/tween-world'
import { enterSystem } from './enter'
import { reportErrors } from './report-errors'

/**
 * The third system. Delivers calls, `onComplete` and `onCancel` in order of time, and then reports errors.
 *
 * @example
 * completionSystem(world)
 */
export function completionSystem<W extends TweenWorld>(world: W): W {
  const runtime = enterSystem(world)
  deliverAll(runtime)
  reportErrors(runtime)
  return world
}

export function deliverAll(runtime: Runtime): void {
  const { outbox, tweens, ecs } = runtime
  const { made } = tweens
  const { order } = outbox
  runtime.delivering = true
  runtime.endings.count = 0
  runtime.waiters?.deliver()
  // What callbacks add is delivered in a further round.
  for (let next = 0; next < outbox.count && ecs.isCurrent; ) {
    const buckets = outbox.spread(next)
    next = outbox.count
    for (let bucket = 0; bucket < buckets; bucket++) {
      for (let entry = outbox.first[bucket]; entry >= 0; entry = outbox.next[entry]) {
        order.key = outbox.time[entry]
        order.serial = outbox.serial[entry]
        if (order.serial <= made) order.push(entry)
      }
      while (order.count > 0 && ecs.isCurrent) {
        const entry = order.pop()
        if (entry < (runtime.renewals?.get(outbox.slot[entry]) ?? Infinity)) deliver(runtime, entry)
      }
    }
  }
  outbox.compact()
  runtime.renewals = undefined
  runtime.membership?.sweep()
  runtime.delivering = false
  runtime.channels.forgetRecent()
  runtime.head.forget()
}

function deliver(runtime: Runtime, entry: number): void {
  const { outbox, tweens, watcher, world } = runtime
  const slot = outbox.slot[entry]
  const call = outbox.call.get(entry)
  const eid = watcher.outlived(tweens.owner(slot), slot) ? 0 : tweens.owner(slot)
  const removed =
    eid !== tweens.owner(slot) ||
    (tweens.is(slot, Flag.Aimed) && watcher.outlived(tweens.targetOf(slot), slot)) ||
    (tweens.is(slot, Flag.Cast) && runtime.casts?.hasLostMember(slot) === true)
  outbox.call.set(entry, undefined)
  outbox.slot[entry] = 0
  try {
    if (call === undefined) announce(runtime, slot, eid, tweens.state(slot), removed, true)
    else if (call === ARRIVAL) announce(runtime, slot, eid, Outcome.Completed, removed, false)
    else if (!removed && !tweens.is(slot, Flag.Muted)) call(world, eid, tweens.data.get(slot))
  } catch (error) {
    runtime.errors.push(error)
  }
  runtime.waiters?.deliver()
  if (runtime.deferred.length > 0 && runtime.ecs.isCurrent) runtime.settle()
}

/** Tells of a tween's ending. A kept one may arrive many times before it is freed, and only the first is its ending. */
function announce(
  runtime: Runtime,
  slot: number,
  eid: number,
  state: number,
  removed: boolean,
  frees: boolean,
): void {
  const { world, tweens, endings } = runtime
  const ending = (removed && state === Outcome.Completed ? Outcome.Removed : state) - Outcome.Completed
  const isFirst = !tweens.is(slot, Flag.Announced)
  const onComplete = tweens.onComplete.get(slot)
  const onCancel = tweens.onCancel.get(slot)
  const data = tweens.data.get(slot)
  if (isFirst && !tweens.is(slot, Flag.Child)) {
    endings.include(endings.count)
    endings.handle[endings.count] = tweens.generation(slot) * SLOTS + slot
    endings.eid[endings.count] = eid
    endings.ending[endings.count++] = ending
  }
  runtime.waiters?.notify(slot, ENDINGS[ending])
  // Freed first, so that a callback that plays again finds the slot still in the cache.
  if (frees && !tweens.is(slot, Flag.Child))
    runtime.arena.free(tweens.block(slot), tweens.actionOf(slot).size)
  if (frees) tweens.free(slot, ending)
  else tweens.raise(slot, Flag.Announced)
  if (isFirst && ending === 0) onComplete?.(world, eid, data)
  else if (isFirst) onCancel?.(world, eid, data, ENDINGS[ending] as CancelReason)
}
