import { type Action, type ActionNode, toNode } from '../actions/action'
import type { Step } from '../actions/step'
import { invalid, unknown } from '../errors'
import { type Runtime, runtimeOf } from '../world/runtime'
import type { TweenWorld } from '../world/tween-world'
import { beginNow, endlessBackwards } from './move'
import { checkTweenOptions, type TweenOptions } from './options'
import { startPlain } from './plain-tween'
import { NO_OPTIONS } from './play-context'
import { Flag, State } from './status'
import { scheduleStart } from './timing'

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

export function addTween(
  runtime: Runtime,
  eid: number,
  action: Action,
  options: TweenOptions = NO_OPTIONS,
  flags: number,
): number {
  const { tweens, watcher, homes, arena, clock, ecs } = runtime
  const node = toNode('action', action)
  const hasRare = options !== NO_OPTIONS && checkTweenOptions(options)
  const { target = eid, delay = 0, params = NO_OPTIONS } = options
  const isUsual = !hasRare && target === eid
  watcher.checkAlive('eid', eid)
  const { likelyRows } = ecs
  const slot = tweens.vacancy(likelyRows)
  clock.timers.include(slot, likelyRows)
  if (!isUsual) makeRoomForExtras(runtime, slot, target, options)
  const startsNow = !runtime.busy && delay === 0 && !(flags && homes.owns(eid & ecs.indexMask))
  const block = arena.allocate(node.size, likelyRows)
  let started: boolean
  try {
    started =
      node.isPlain &&
      isUsual &&
      startsNow &&
      !runtime.clocks?.standsStill(clock) &&
      startPlain(runtime, slot, eid, node as Step, block, params)
    if (!started) fillBlock(runtime, target, node, block, options)
  } catch (error) {
    arena.free(block, node.size)
    throw error
  }

  // Nothing from here on can refuse the tween.
  tweens.take(slot, eid, block, flags | (started ? State.Playing | Flag.Ending : State.Waiting))
  tweens.setStart(slot, started ? clock.now : delay)
  tweens.onComplete.set(slot, options.onComplete)
  tweens.onCancel.set(slot, options.onCancel)
  tweens.data.set(slot, options.data)
  watcher.enlist(eid)
  const runs = homes.admit(slot)
  if (started) {
    clock.timers.set(slot)
    runtime.summaries?.update(slot)
  } else {
    tweens.action.set(slot, node)
    if (target !== eid) aim(runtime, slot, target)
    if (runtime.play.cast) runtime.casts?.engage(slot, runtime.play.cast)
    if (hasRare) applyRareOptions(runtime, slot, options)
    if (runs && runtime.busy) scheduleStart(runtime, slot)
    else if (runs) runtime.perform(beginNow, slot)
  }
  runtime.catalogue?.note(slot)
  // Last, because the game's observers run here and may read the component.
  runtime.membership?.add(eid)
  return tweens.handleOf(slot)
}

/** Checks the action, and gives the address of a block with the params copied in. The entities must be alive. */
export function prepareBlock(runtime: Runtime, eid: number, node: ActionNode, options: TweenOptions): number {
  const block = runtime.arena.allocate(node.size)
  try {
    fillBlock(runtime, options.target ?? eid, node, block, options)
  } catch (error) {
    runtime.arena.free(block, node.size)
    throw error
  }
  return block
}

function fillBlock(
  runtime: Runtime,
  target: number,
  node: ActionNode,
  block: number,
  options: TweenOptions,
): void {
  const { arena, play } = runtime
  play.point(runtime, target)
  play.options = options
  play.hasTarget = true
  play.cast = undefined
  try {
    node.prepare(play, block)
  } finally {
    play.options = NO_OPTIONS
  }
  if ((options.speed ?? 1) < 0 && arena.words[block] === Infinity && !node.wrapping) throw endlessBackwards()
}

function makeRoomForExtras(runtime: Runtime, slot: number, target: number, options: TweenOptions): void {
  const { tweens, homes, clocks } = runtime
  const clock = clockIndex(runtime, options.clock)
  runtime.watcher.checkAlive('target', target)
  tweens.extras.include(slot)
  tweens.extras.clock[slot] = clock
  clocks?.all[clock].timers.include(slot)
  if (options.speed === 0) runtime.stopped.timers.include(slot)
  if (options.target !== undefined) homes.includeAim(slot, target)
}

function aim({ tweens, watcher, homes }: Runtime, slot: number, target: number): void {
  tweens.raise(slot, Flag.Aimed)
  tweens.extras.target[slot] = target
  watcher.enlist(target)
  homes.aim(slot)
}

function applyRareOptions({ tweens, updating }: Runtime, slot: number, options: TweenOptions): void {
  const { speed = 1, keep, onStart, onRepeat, onUpdate, onRest } = options
  tweens.extras.speed[slot] = speed
  tweens.raise(slot, keep ? Flag.Paced | Flag.Kept : Flag.Paced)
  if (onUpdate) updating.add(slot)
  if (!(onStart || onRepeat || onUpdate || onRest)) return
  tweens.raise(slot, Flag.Hooked)
  tweens.hooks.set(slot, { onStart, onRepeat, onUpdate, onRest })
}

/** Throws unless the world has a clock of that name. */
export function clockIndex({ clocks }: Runtime, name: unknown = 'default'): number {
  const names = clocks?.names ?? ['default']
  if (typeof name !== 'string') throw invalid('clock', 'a name that was given to addClock', name)
  if (!names.includes(name)) throw unknown('clock (addClock makes one)', name, names)
  return names.indexOf(name)
}
