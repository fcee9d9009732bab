import type { TweenWorld } from '../base/tween-world'
import { type Action, type ActionNode, toNode } from '../runtime/action-node'
import type { Giving, None, Playable } from '../runtime/needs'
import { NO_OPTIONS } from '../runtime/play-context'
import type { Runtime } from '../runtime/runtime'
import { checkTweenOptions, type TweenOptions } from '../state/options'
import { Flag, State } from '../state/status'
import { holdStartValues } from './hold'
import { beginNow, endlessBackwards } from './move'
import { watchEntity } from './removals'
import { runtimeOf } from './runtime-of'
import { scheduleStart } from './timing'

/**
 * Starts an action on an entity now, beside its other tweens. Returns the tween's handle.
 *
 * @param eid The owner, or 0 for a tween that needs none.
 * @example
 * playTween(world, eid, to(Sprite, { alpha: 0 }, { duration: 0.3 }), { onComplete: removeEntity })
 */
export function playTween<
  Data = undefined,
  World extends TweenWorld = TweenWorld,
  ParamNames extends string = never,
  RoleNames extends string = never,
  Params = None,
  Roles = None,
>(
  world: World,
  eid: number,
  action: Playable<ParamNames, RoleNames, Params, Roles>,
  options?: Giving<TweenOptions<Data, NoInfer<World>>, Params, Roles>,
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
export function queueTween<
  Data = undefined,
  World extends TweenWorld = TweenWorld,
  ParamNames extends string = never,
  RoleNames extends string = never,
  Params = None,
  Roles = None,
>(
  world: World,
  eid: number,
  action: Playable<ParamNames, RoleNames, Params, Roles>,
  options?: Giving<TweenOptions<Data, NoInfer<World>>, Params, Roles>,
): number {
  return addTween(runtimeOf(world), eid, action, options, Flag.Queued)
}

export function addTween(
  runtime: Runtime,
  eid: number,
  action: Action,
  options: TweenOptions = NO_OPTIONS,
  flags: number,
): number {
  const { tweens, entities, entityTweens } = runtime
  const node = toNode('action', action)
  const hasRare = options !== NO_OPTIONS && checkTweenOptions(options)
  const { target = eid, delay = 0 } = options
  const isWatched = typeof eid === 'number' && entities.isWatched(eid)
  if (!isWatched) entities.checkAlive('eid', eid)
  const slot = tweens.vacancy(runtime.ecs)
  runtime.hooks.reserveTween(slot, eid)
  if (hasRare || target !== eid) reserveExtras(runtime, slot, target, options)
  const block = prepareBlock(runtime, target, node, options)

  // Nothing from here on can refuse the tween.
  tweens.take(slot, eid, block, flags | State.Waiting, node.form)
  tweens.setStart(slot, delay)
  tweens.onComplete.set(slot, options.onComplete)
  if (options.onCancel) tweens.onCancel.set(slot, options.onCancel)
  if (options.onEnd) tweens.onEnd.set(slot, options.onEnd)
  if (options.data !== undefined) tweens.data.set(slot, options.data)
  if (!isWatched) watchEntity(runtime, eid)
  const runs = entityTweens.add(slot)
  if (target !== eid) setTarget(runtime, slot, target)
  if (hasRare) applyRareOptions(runtime, slot, options)
  runtime.hooks.tweenTaken(slot)
  if (runs && runtime.busy) scheduleStart(runtime, slot)
  else if (runs) runtime.perform(beginNow, slot)
  if (hasRare && options.hold) runtime.perform(holdStartValues, slot)
  const handle = tweens.handleOf(slot)
  // Last, because the game's observers may run here.
  runtime.hooks.tweenAdded(slot)
  return handle
}

/** Checks the action, and gives the address of a block with the params copied in. The entities must be alive. */
export function prepareBlock(
  runtime: Runtime,
  target: number,
  node: ActionNode,
  options: TweenOptions,
): number {
  const { arena, play } = runtime
  const block = arena.allocate(node.size, runtime.ecs)
  play.point(runtime, target)
  play.options = options
  play.hasTarget = true
  play.roles = undefined
  try {
    node.prepare(play, block)
    const isBackward = (options.speed ?? 1) < 0
    if (isBackward && arena.words[block] === Infinity && !node.wrapping) throw endlessBackwards()
    if (isBackward) node.checkGoesBack?.()
  } catch (error) {
    arena.free(block, node.size)
    throw error
  } finally {
    play.options = NO_OPTIONS
  }
  return block
}

function reserveExtras(runtime: Runtime, slot: number, target: number, options: TweenOptions): void {
  const { tweens, entityTweens, clocks } = runtime
  const { timers } = clocks.named(options.clock)
  runtime.entities.checkAlive('target', target)
  tweens.extras.include(slot)
  tweens.extras.clock[slot] = timers.clockIndex
  if (options.target !== undefined) entityTweens.reserveTarget(slot, target)
}

/** Gives a tween a target other than its owner. There must be room in its extras and among the targets. */
export function setTarget(runtime: Runtime, slot: number, target: number): void {
  const { tweens } = runtime
  tweens.raise(slot, Flag.Targeted)
  tweens.extras.target[slot] = target
  watchEntity(runtime, target)
  runtime.entityTweens.linkTarget(slot)
}

function applyRareOptions({ tweens, updating }: Runtime, slot: number, options: TweenOptions): void {
  const { speed = 1, keep, priority, onStart, onRepeat, onUpdate, onRest } = options
  tweens.extras.speed[slot] = speed
  tweens.priority.set(slot, priority || undefined)
  tweens.raise(slot, keep ? Flag.Paced | Flag.Kept : Flag.Paced)
  if (onUpdate) updating.add(slot)
  if (!(onStart || onRepeat || onUpdate || onRest)) return
  tweens.raise(slot, Flag.Listened)
  tweens.listeners.set(slot, { onStart, onRepeat, onUpdate, onRest })
}
