import type { ActionNode } from '../actions/action'
import { destroyEntity } from '../world/bitecs'
import type { Runtime } from '../world/runtime'
import { endTween } from './end'
import { Flag, Outcome, State } from './status'

/**
 * The children of tweens that spawn. A child has a slot, so that it can own rows, lose fields and end by itself.
 * It has no timer of its own: its parent's playhead moves it.
 */
export class Spawns {
  private readonly children = new Map<number, Set<number>>()
  private readonly parents = new Map<number, number>()
  /** While a tween is being placed, its children that it has not met again. */
  private readonly strays = new Set<number>()

  constructor(private readonly runtime: Runtime) {}

  /** Makes a child that plays `action`, with a copy of the words at `prepared`, on the entity `eid`. */
  adopt(parent: number, eid: number, action: ActionNode, prepared: number): number {
    const { tweens, watcher, homes, arena, world } = this.runtime
    const slot = tweens.vacancy()
    tweens.extras.include(slot)
    homes.includeAim(slot, eid)
    const block = arena.allocate(action.size)
    arena.words.copyWithin(block, prepared, prepared + action.size)
    tweens.take(slot, 0, block, State.Playing | Flag.Child | Flag.Aimed)
    tweens.extras.target[slot] = eid
    tweens.action.set(slot, action)
    watcher.enlist(eid)
    homes.aim(slot)
    tweens.raise(parent, Flag.Parent)
    this.children.set(parent, (this.children.get(parent) ?? new Set<number>()).add(slot))
    this.parents.set(slot, parent)

    const serial = tweens.serial(slot)
    const remove = (): void => {
      this.parents.delete(slot)
      this.children.get(parent)?.delete(slot)
      if (!watcher.wasRemovedAfter(eid, serial)) destroyEntity(world, eid)
    }
    tweens.onComplete.set(slot, remove)
    tweens.onCancel.set(slot, remove)
    return slot
  }

  /** The tween whose playhead moves a slot. */
  rootOf(slot: number): number {
    let root = slot
    while (this.runtime.tweens.is(root, Flag.Child)) root = this.parents.get(root) as number
    return root
  }

  /** Adds a slot's live children, and theirs, to `slots`. */
  descendants(slot: number, slots: number[]): number[] {
    for (const child of this.children.get(slot) ?? []) {
      if (!this.runtime.tweens.isLive(child)) continue
      slots.push(child)
      this.descendants(child, slots)
    }
    return slots
  }

  endChildren(slot: number): void {
    for (const child of this.children.get(slot) ?? []) this.end(child)
    this.children.delete(slot)
  }

  end(child: number): void {
    if (this.runtime.tweens.isLive(child)) endTween(this.runtime, child, Outcome.Cancelled)
  }

  /** Runs `place`, and ends those of a tween's children that it does not `keep`. */
  keepOnly(slot: number, place: () => void): void {
    for (const child of this.descendants(slot, [])) this.strays.add(child)
    try {
      place()
    } finally {
      for (const child of this.strays) this.end(child)
      this.strays.clear()
    }
  }

  keep(child: number): void {
    this.strays.delete(child)
  }
}

export function spawnsOf(runtime: Runtime): Spawns {
  runtime.spawns ??= new Spawns(runtime)
  return runtime.spawns
}

/** The slots that a tween's rows and voices belong to: its own, and those of what it has spawned. */
export function authorsOf({ spawns }: Runtime, slot: number): number[] {
  return spawns?.descendants(slot, [slot]) ?? [slot]
}
