import { destroyEntity } from '../ecs/bitecs'
import type { ActionNode } from '../runtime/action-node'
import type { Runtime } from '../runtime/runtime'
import { useFeature } from '../state/features'
import { Flag, State } from '../state/status'
import { Families } from './families'
import { setTarget } from './play'

/** Makes a child that plays `action`, with a copy of the words at `prepared`, on an entity that goes when it ends. */
export function addChild(
  runtime: Runtime,
  parent: number,
  eid: number,
  action: ActionNode,
  prepared: number,
): number {
  const { tweens, entityTweens, arena } = runtime
  const slot = tweens.vacancy()
  tweens.extras.include(slot)
  entityTweens.reserveTarget(slot, eid)
  const block = arena.allocate(action.size)
  arena.words.copyWithin(block, prepared, prepared + action.size)
  tweens.take(slot, 0, block, State.Playing | Flag.Child, action)
  setTarget(runtime, slot, eid)
  useFeature(runtime, Families).adopt(parent, slot)
  removeAtEnd(runtime, parent, slot, eid)
  return slot
}

/** Has a child's entity removed when its ending is delivered. */
export function removeAtEnd(runtime: Runtime, parent: number, slot: number, eid: number): void {
  const { tweens, entities, world } = runtime
  const families = useFeature(runtime, Families)
  const serial = tweens.serial(slot)
  const remove = (): void => {
    families.disown(parent, slot)
    if (!entities.wasRemovedAfter(eid, serial)) destroyEntity(world, eid)
  }
  tweens.onComplete.set(slot, remove)
  tweens.onCancel.set(slot, remove)
}
