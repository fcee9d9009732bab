import { checkOptions } from '../base/errors'
import type { TweenWorld } from '../base/tween-world'
import { holdStartValues } from '../engine/hold'
import { crossDueCues } from '../engine/move'
import { prepareBlock } from '../engine/play'
import { forgetLosses, releaseAll } from '../engine/release'
import { Roles } from '../engine/roles'
import { runtimeOf } from '../engine/runtime-of'
import { setStart } from '../engine/timing'
import { type ActionNode, toNode } from '../runtime/action-node'
import type { Giving, None, Playable } from '../runtime/needs'
import type { Runtime } from '../runtime/runtime'
import { useFeature } from '../state/features'
import { slotOf } from '../state/handles'
import { checkTweenOptions, type TweenOptions } from '../state/options'
import { Flag, State } from '../state/status'
import type { RoleMap } from '../state/tween-table'
import { setBlock } from '../state/tween-table'
import { Catalogue } from './catalogue'
import { reposition, rewind } from './place'
import { undoHold } from './undo-hold'

function replace(
  runtime: Runtime,
  slot: number,
  node: ActionNode,
  block: number,
  newRoles: RoleMap | undefined,
): void {
  const { tweens, arena } = runtime
  const wasHeld = tweens.isLive(slot) && undoHold(runtime, slot)
  const hasStarted = tweens.isLive(slot) && tweens.state(slot) >= State.Playing
  if (hasStarted) reposition(runtime, slot, () => rewind(runtime, slot))
  if (!tweens.isLive(slot)) {
    arena.free(block, node.size)
    return
  }
  if (hasStarted) releaseAll(runtime, slot, false)
  // The rewind may have lost fields to a higher priority.
  if (tweens.is(slot, Flag.Losing)) forgetLosses(runtime, slot)
  runtime.hooks.tweenReleased(slot, false)
  runtime.hooks.tweenEnded(slot)
  runtime.returns.delete(slot)
  runtime.hooks.endChildren(slot)
  tweens.roles.set(slot, undefined)
  tweens.lower(slot, Flag.HasRoles)
  if (newRoles) useFeature(runtime, Roles).rolesGiven(slot, newRoles)
  arena.free(tweens.block(slot), tweens.actionOf(slot).size)
  setBlock(tweens, slot, block)
  tweens.action.set(slot, node)
  runtime.features.get(Catalogue)?.tweenTaken(slot)
  if (hasStarted) {
    tweens.setStart(slot, 0)
    setStart(runtime, slot, runtime.clockOf(slot))
    crossDueCues(runtime, slot)
  } else runtime.hooks.tweenChanged(slot)
  if (wasHeld) holdStartValues(runtime, slot)
}

/**
 * Gives a tween another action, for tools that edit animations while they play. It keeps its handle, its other
 * options and its place in its queue. If it has started, it is rewound and starts afresh. False if it had ended.
 *
 * @example
 * replaceTweenAction(world, glow, repeat(brighterGlow), { params: { peak: 2 } })
 */
export function replaceTweenAction<
  ParamNames extends string = never,
  RoleNames extends string = never,
  Params = None,
  Roles = None,
>(
  world: TweenWorld,
  handle: number,
  action: Playable<ParamNames, RoleNames, Params, Roles>,
  options: Giving<Pick<TweenOptions, 'params' | 'roles'>, Params, Roles> = {} as never,
): boolean {
  const runtime = runtimeOf(world)
  const { tweens } = runtime
  const slot = slotOf(tweens, handle)
  const node = toNode('action', action)
  checkOptions(options, ['params', 'roles'])
  checkTweenOptions(options)
  if (slot === 0) return false
  const speed = tweens.ownSpeedOf(slot)
  const block = prepareBlock(runtime, tweens.targetOf(slot), node, { ...options, speed })
  const { roles } = runtime.play
  runtime.perform(() => replace(runtime, slot, node, block, roles))
  return true
}
