import { checkOptional, checkOptions, invalid, unknown } from '../base/errors'
import { MOMENT } from '../base/time'
import type { TweenWorld } from '../base/tween-world'
import { queueCountedCallback } from '../engine/callbacks'
import { crossDueCues, endlessBackwards } from '../engine/move'
import { runtimeOf } from '../engine/runtime-of'
import { Composite } from '../nodes/composite'
import type { ActionNode } from '../runtime/action-node'
import type { Runtime } from '../runtime/runtime'
import { State } from '../state/status'
import { resume } from './pace'
import { reposition, rewind, seek } from './place'
import { timeOf } from './retime'
import { type Handles, performOnEach, slotsOf } from './select'

/** Each label in an action, with the time at which a tween first reaches it. */
function labelsOf({ tweens, arena }: Runtime, slot: number): Map<string, number> {
  const labels = new Map<string, number>()
  const { words } = arena
  /** @param inTween Gives the tween's time for one of the node's. */
  const visit = (node: ActionNode, at: number, inTween: (time: number) => number): void => {
    if (!(node instanceof Composite) || !node.hasLabels) return
    for (const [i, child] of node.children.entries()) {
      const fromChild = (time: number): number =>
        inTween(node.outerTime(words, at, time + node.beginOf(words, at, i)))
      if (node.label !== undefined && !labels.has(node.label)) labels.set(node.label, fromChild(0))
      visit(child, at + node.offsets[i], fromChild)
    }
  }
  visit(tweens.actionOf(slot), tweens.block(slot), (time) => time)
  return labels
}

/** A tween behind another in its queue has no time to move in. */
function movableSlots(runtime: Runtime, handles: Handles): number[] {
  return slotsOf(runtime, handles).filter((slot) => runtime.tweens.state(slot) !== State.Waiting)
}

function queueListener({ tweens, head }: Runtime, slot: number, name: 'onStart' | 'onUpdate'): void {
  const hook = tweens.listeners.get(slot)?.[name]
  if (hook) queueCountedCallback(head, hook)
}

/**
 * Moves a tween to a time or a label, and writes its fields at once. It goes on from there unless it is paused.
 * False if it had ended or is waiting its turn.
 *
 * @param to Seconds from its start, not counting any delay. It is held within the tween's length.
 * @param options With `calls`, those that it crosses are made. Otherwise it is silent.
 * @example
 * seekTween(world, cutScene, 'finale')
 */
export function seekTween(
  world: TweenWorld,
  handle: Handles,
  to: number | string,
  options: { calls?: boolean } = {},
): boolean {
  const runtime = runtimeOf(world)
  const slots = movableSlots(runtime, handle)
  checkOptions(options, ['calls'])
  checkOptional('calls', 'boolean', options.calls)
  if (typeof to !== 'string' && !Number.isFinite(to))
    throw invalid('the time to seek', 'a finite number or a label', to)
  for (const slot of typeof to === 'string' ? slots : []) {
    const labels = labelsOf(runtime, slot)
    if (!labels.has(to as string)) throw unknown('label', to as string, [...labels.keys()])
  }
  const destinationOf = (slot: number): number =>
    typeof to === 'string' ? (labelsOf(runtime, slot).get(to) as number) : to
  for (const slot of slots) {
    const { checkGoesBack } = runtime.tweens.actionOf(slot)
    if (checkGoesBack && Math.max(destinationOf(slot), 0) < timeOf(runtime, slot) - MOMENT) checkGoesBack()
  }
  const { calls = false } = options
  return performOnEach(runtime, slots, (_, slot) => {
    if (!runtime.tweens.isLive(slot)) return
    reposition(runtime, slot, (time) => {
      seek(runtime, slot, time, () => destinationOf(slot), calls)
      // After a callback's seek, that of the next tick will do.
      if (!runtime.delivering || runtime.clockOf(slot).pace === 0) queueListener(runtime, slot, 'onUpdate')
    })
  })
}

/** Where a tween begins with a negative speed. */
function lastTimeOf({ tweens, arena }: Runtime, slot: number): number {
  return tweens.actionOf(slot).wrapping?.pass ?? arena.words[tweens.block(slot)]
}

function restart(runtime: Runtime, slot: number): void {
  const { tweens } = runtime
  resume(runtime, slot)
  if (!tweens.isLive(slot)) return
  const hasStarted = tweens.state(slot) !== State.Delayed
  reposition(runtime, slot, (time) => {
    if (tweens.extras.speed[slot] < 0)
      runtime.head.rehearse(() => seek(runtime, slot, time, () => lastTimeOf(runtime, slot), false))
    else if (hasStarted) rewind(runtime, slot)
    else seek(runtime, slot, 0, () => 0, true)
    if (hasStarted) queueListener(runtime, slot, 'onStart')
  })
  if (tweens.isLive(slot)) crossDueCues(runtime, slot)
}

/**
 * Plays a tween again from its start, or from its end if its speed is negative, with the values that it has
 * read and without its delay. False if it had ended or is waiting its turn.
 *
 * @example
 * const flash = playTween(world, eid, hit, { keep: true })
 * restartTween(world, flash)
 */
export function restartTween(world: TweenWorld, handle: Handles): boolean {
  const runtime = runtimeOf(world)
  const { tweens } = runtime
  const slots = movableSlots(runtime, handle)
  for (const slot of slots) {
    const isBackward = tweens.ownSpeedOf(slot) < 0
    if (isBackward && lastTimeOf(runtime, slot) === Infinity) throw endlessBackwards()
  }
  return performOnEach(runtime, slots, restart)
}
