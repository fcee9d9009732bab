import { Flag } from './status'
import type { Tweens } from './tween-table'

/**
 * The children of tweens that spawn. A child has a slot, so that it can own rows, lose fields and end by itself.
 * It has no timer of its own: its parent's playhead moves it.
 */
export class Families {
  readonly children = new Map<number, Set<number>>()
  private readonly parents = new Map<number, number>()
  /** While a tween is being placed, its children that it has not met again. */
  readonly strays = new Set<number>()

  constructor(private readonly tweens: Tweens) {}

  add(parent: number, child: number): void {
    this.tweens.raise(parent, Flag.Parent)
    this.children.set(parent, (this.children.get(parent) ?? new Set<number>()).add(child))
    this.parents.set(child, parent)
  }

  remove(parent: number, child: number): void {
    this.parents.delete(child)
    this.children.get(parent)?.delete(child)
  }

  /** The tween whose playhead moves a slot. */
  rootOf(slot: number): number {
    let root = slot
    while (this.tweens.is(root, Flag.Child)) root = this.parents.get(root) as number
    return root
  }

  /** Adds a slot, its live children and theirs to `slots`. A tween's rows and voices belong to these. */
  withDescendants(slot: number, slots: number[] = []): number[] {
    slots.push(slot)
    for (const child of this.children.get(slot) ?? [])
      if (this.tweens.isLive(child)) this.withDescendants(child, slots)
    return slots
  }
}
