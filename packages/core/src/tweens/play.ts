import { type Action, type ActionNode, toNode } from '../actions/action'
import { type Runtime, runtimeOf } from '../world/runtime'
import type { TweenWorld } from '../world/tween-world'
import { beginNow } from './move'
import { checkTweenOptions, type TweenOptions } from './options'
import { scheduleStart } from './timing'
import { Flag } from './tween-table'

const NO_OPTIONS: TweenOptions = {}

/**
 * Starts an action on an entity now, beside its other tweens. Returns the tween's handle.
 *
 * @param eid The owner, or 0 for a tween that needs none.
 * @example
 * playTween(world, eid, to(Sprite, { alpha: 0 }, { duration: 0.3 }), { onComplete: removeEntity })
 */
export function playTween<Data = undefined>(
  world: TweenWorld,
  eid: number,
  action: Action,
  options?: TweenOptions<Data>,
): number {
  return addTween(runtimeOf(world), eid, action, options, 0)
}

/**
 * Starts an action once the entity's earlier queued tweens have ended. Returns the tween's handle.
 *
 * @param eid The owner, or 0 for a tween that needs none.
 * @example
 * for (const [x, y] of route) queueTween(world, eid, walk, { params: { x, y } })
 */
export function queueTween<Data = undefined>(
  world: TweenWorld,
  eid: number,
  action: Action,
  options?: TweenOptions<Data>,
): number {
  return addTween(runtimeOf(world), eid, action, options, Flag.Queued)
}

function addTween(
  runtime: Runtime,
  eid: number,
  action: Action,
  options: TweenOptions = NO_OPTIONS,
  flags: number,
): number {
  const { tweens, watcher, homes } = runtime
  watcher.checkAlive('eid', eid)
  const node = toNode('action', action)
  if (options !== NO_OPTIONS) checkTweenOptions(options)
  const { target = eid } = options
  if (target !== eid) watcher.checkAlive('target', target)

  const slot = tweens.vacancy()
  if (slot >= runtime.timers.capacity) runtime.timers.reserve(tweens.capacity)
  if (target !== eid) tweens.extras.include(slot)
  const block = prepareBlock(runtime, node, target, options)

  // Nothing from here on can refuse the tween.
  tweens.take(slot, eid, block, target === eid ? flags : flags | Flag.Aimed)
  tweens.setStart(slot, options.delay ?? 0)
  if (target !== eid) tweens.extras.target[slot] = target
  tweens.action.set(slot, node)
  tweens.onComplete.set(slot, options.onComplete)
  tweens.onCancel.set(slot, options.onCancel)
  tweens.data.set(slot, options.data)

  watcher.enlist(eid)
  if (target !== eid) watcher.enlist(target)
  if (homes.admit(slot)) {
    if (runtime.busy) scheduleStart(runtime, slot)
    else runtime.perform(beginNow, slot)
  }
  // Last, because the game's observers run here and may read the component.
  runtime.membership?.add(eid)
  return tweens.handleOf(slot)
}

/** Checks the action against its target, and gives the address of a block with the params copied in. */
function prepareBlock(runtime: Runtime, node: ActionNode, target: number, options: TweenOptions): number {
  const { arena, play } = runtime
  const block = arena.allocate(node.size)
  play.eid = target
  play.index = target & runtime.ecs.indexMask
  play.params = options.params
  try {
    node.prepare(play, block)
  } catch (error) {
    arena.free(block, node.size)
    throw error
  } finally {
    play.params = undefined
  }
  return block
}
