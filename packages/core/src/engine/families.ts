import type { Keeper } from '../base/keeper'
import type { Runtime } from '../runtime/runtime'
import { type Feature, useFeature } from '../state/features'
import { Flag, Outcome } from '../state/status'
import { endTween } from './end'

/**
 * The children of tweens that spawn. A child has a slot, so that it can own rows, lose fields and end by itself.
 * It has no timer of its own: its parent's playhead moves it.
 */
export class Families implements Feature {
  readonly children = new Map<number, Set<number>>()
  readonly parents = new Map<number, number>()
  /** While a tween is being placed, its children that it has not met again. */
  readonly strays = new Set<number>()

  constructor(private readonly runtime: Runtime) {}

  adopt(parent: number, child: number): void {
    const { tweens } = this.runtime
    tweens.raise(parent, Flag.Parent)
    tweens.priority.set(child, tweens.priority.get(parent))
    this.children.set(parent, (this.children.get(parent) ?? new Set<number>()).add(child))
    this.parents.set(child, parent)
  }

  disown(parent: number, child: number): void {
    this.parents.delete(child)
    this.children.get(parent)?.delete(child)
  }

  endChildren(slot: number): void {
    for (const child of this.children.get(slot) ?? []) endChild(this.runtime, child)
    this.children.delete(slot)
  }

  keep(keeper: Keeper): void {
    keeper.keep(this)
  }
}

export function endChild(runtime: Runtime, child: number): void {
  if (runtime.tweens.isLive(child)) endTween(runtime, child, Outcome.Cancelled)
}

/** The tween whose playhead moves a slot. */
export function rootOf(runtime: Runtime, slot: number): number {
  let root = slot
  while (runtime.tweens.is(root, Flag.Child)) root = useFeature(runtime, Families).parents.get(root) as number
  return root
}

/** Adds a slot, its live children and theirs to `slots`. A tween's rows and voices belong to these. */
export function withDescendants(runtime: Runtime, slot: number, slots: number[] = []): number[] {
  slots.push(slot)
  for (const child of runtime.features.get(Families)?.children.get(slot) ?? [])
    if (runtime.tweens.isLive(child)) withDescendants(runtime, child, slots)
  return slots
}
