import { destroyEntity } from '../ecs/bitecs'
import type { ActionNode } from '../runtime/action-node'
import type { Runtime } from '../runtime/runtime'
import { adopt, disown } from '../state/families'
import type { Feature } from '../state/features'
import { Flag, Outcome, State } from '../state/status'
import { endTween } from './end'
import { setTarget } from './play'

/** Makes a child that plays `action`, with a copy of the words at `prepared`, on an entity that goes when it ends. */
export function addChild(
  runtime: Runtime,
  parent: number,
  eid: number,
  action: ActionNode,
  prepared: number,
): number {
  const { tweens, entityTweens, families, arena } = runtime
  const slot = tweens.vacancy()
  tweens.extras.include(slot)
  entityTweens.reserveTarget(slot, eid)
  const block = arena.allocate(action.size)
  arena.words.copyWithin(block, prepared, prepared + action.size)
  tweens.take(slot, 0, block, State.Playing | Flag.Child, action)
  setTarget(runtime, slot, eid)
  adopt(families, parent, slot)
  removeAtEnd(runtime, parent, slot, eid)
  return slot
}

/** Has a child's entity removed when its ending is delivered. */
export function removeAtEnd(
  { tweens, entities, families, features, world }: Runtime,
  parent: number,
  slot: number,
  eid: number,
): void {
  features.use(Parents)
  const serial = tweens.serial(slot)
  const remove = (): void => {
    disown(families, parent, slot)
    if (!entities.wasRemovedAfter(eid, serial)) destroyEntity(world, eid)
  }
  tweens.onComplete.set(slot, remove)
  tweens.onCancel.set(slot, remove)
}

export function endChild(runtime: Runtime, child: number): void {
  if (runtime.tweens.isLive(child)) endTween(runtime, child, Outcome.Cancelled)
}

class Parents implements Feature {
  constructor(private readonly runtime: Runtime) {}

  endChildren(slot: number): void {
    const { children } = this.runtime.families
    for (const child of children.get(slot) ?? []) endChild(this.runtime, child)
    children.delete(slot)
  }
}
