import { type Action, type ActionNode, toNode } from '../actions/action'
import { checkOptions } from '../errors'
import type { Cast } from '../tweens/casts'
import { slotOf } from '../tweens/handles'
import { crossDueCues } from '../tweens/move'
import { checkTweenOptions, type TweenOptions } from '../tweens/options'
import { releaseAll } from '../tweens/ownership'
import { prepareBlock } from '../tweens/play'
import { Flag, State } from '../tweens/status'
import { setStart } from '../tweens/timing'
import { setBlock } from '../tweens/tween-table'
import { type Runtime, runtimeOf } from '../world/runtime'
import type { TweenWorld } from '../world/tween-world'
import { reposition, rewind } from './place'

function replace(
  runtime: Runtime,
  slot: number,
  node: ActionNode,
  block: number,
  cast: Cast | undefined,
): void {
  const { tweens, arena, casts } = runtime
  const hasStarted = tweens.isLive(slot) && tweens.state(slot) >= State.Playing
  if (hasStarted) reposition(runtime, slot, () => rewind(runtime, slot))
  if (!tweens.isLive(slot)) {
    arena.free(block, node.size)
    return
  }
  if (hasStarted) releaseAll(runtime, slot, false)
  runtime.mixer?.end(slot, false)
  runtime.returns?.end(slot)
  runtime.spawns?.endChildren(slot)
  if (tweens.is(slot, Flag.Cast)) casts?.release(slot)
  tweens.lower(slot, Flag.Cast | Flag.Ending)
  if (cast) casts?.engage(slot, cast)
  arena.free(tweens.block(slot), tweens.actionOf(slot).size)
  setBlock(tweens, slot, block)
  tweens.action.set(slot, node)
  runtime.catalogue?.note(slot)
  if (hasStarted) {
    tweens.setStart(slot, 0)
    setStart(runtime, slot)
    crossDueCues(runtime, slot)
  } else runtime.summaries?.update(slot)
}

/**
 * Gives a tween another action, for tools that edit animations while they play. It keeps its handle, its other
 * options and its place in its queue. If it has started, it is rewound and starts afresh. False if it had ended.
 *
 * @example
 * replaceTweenAction(world, glow, repeat(brighterGlow), { params: { peak: 2 } })
 */
export function replaceTweenAction(
  world: TweenWorld,
  handle: number,
  action: Action,
  options: Pick<TweenOptions, 'params' | 'roles'> = {},
): boolean {
  const runtime = runtimeOf(world)
  const { tweens } = runtime
  const slot = slotOf(tweens, handle)
  const node = toNode('action', action)
  checkOptions(options, ['params', 'roles'])
  checkTweenOptions(options)
  if (slot === 0) return false
  const speed = tweens.is(slot, Flag.Paced) ? tweens.extras.speed[slot] : 1
  const block = prepareBlock(runtime, tweens.owner(slot), node, {
    ...options,
    target: tweens.targetOf(slot),
    speed,
  })
  const { cast } = runtime.play
  runtime.perform(() => replace(runtime, slot, node, block, cast))
  return true
}
