import type { CancelReason } from '../tweens/options'
import type { Callback } from '../tweens/outbox'
import { Flag, Outcome } from '../tweens/tween-table'
import type { Runtime } from '../world/runtime'
import type { TweenWorld } from '../world/tween-world'
import { enterSystem } from './enter'
import { reportErrors } from './report-errors'

/** By outcome, from `Cancelled` on. */
const REASONS: readonly CancelReason[] = ['cancelled', 'replaced', 'removed', 'error']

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
  let kept = 0
  runtime.delivering = true
  // What callbacks add is delivered in a further round.
  for (let entry = 0; entry < outbox.count && ecs.isCurrent; ) {
    outbox.sort(entry, tweens)
    for (const end = outbox.count; entry < end && ecs.isCurrent; entry++) {
      if (tweens.serial(outbox.slot[entry]) > made) outbox.move(entry, kept++)
      else deliver(runtime, entry)
    }
  }
  outbox.count = kept
  runtime.membership?.sweep()
  runtime.delivering = false
  runtime.channels.forgetRecent()
  runtime.head.forget()
}

function deliver(runtime: Runtime, entry: number): void {
  const { outbox, tweens, watcher, ecs } = runtime
  const slot = outbox.slot[entry]
  const call = outbox.call.get(entry)
  const ownerRemoved = watcher.outlived(tweens.owner(slot) & ecs.indexMask, slot)
  const removed =
    ownerRemoved ||
    (tweens.is(slot, Flag.Aimed) && watcher.outlived(tweens.targetOf(slot) & ecs.indexMask, slot))
  try {
    if (call === undefined) deliverEnding(runtime, slot, ownerRemoved ? 0 : tweens.owner(slot), removed)
    else {
      outbox.call.set(entry, undefined)
      if (!removed && !tweens.is(slot, Flag.Muted)) deliverCall(runtime, slot, call)
    }
  } catch (error) {
    runtime.errors.push(error)
  }
  if (runtime.deferred.length > 0 && ecs.isCurrent) runtime.settle()
}

function deliverCall({ world, tweens }: Runtime, slot: number, call: Callback): void {
  call(world, tweens.owner(slot), tweens.data.get(slot))
}

function deliverEnding({ world, tweens }: Runtime, slot: number, eid: number, removed: boolean): void {
  const state = tweens.state(slot)
  const outcome = removed && state === Outcome.Completed ? Outcome.Removed : state
  const onComplete = tweens.onComplete.get(slot)
  const onCancel = tweens.onCancel.get(slot)
  const data = tweens.data.get(slot)
  // Freed first, so that a callback that plays again finds the slot still in the cache.
  tweens.free(slot)
  if (outcome === Outcome.Completed) onComplete?.(world, eid, data)
  else onCancel?.(world, eid, data, REASONS[outcome - Outcome.Cancelled])
}
