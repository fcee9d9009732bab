import { Flag } from './status'
import type { Tweens } from './tween-table'

/**
 * The children of tweens that spawn. A child has a slot, so that it can own rows, lose fields and end by itself.
 * It has no timer of its own: its parent's playhead moves it.
 */
export class Families {
  readonly children = new Map<number, Set<number>>()
  readonly parents = new Map<number, number>()
  /** While a tween is being placed, its children that it has not met again. */
  readonly strays = new Set<number>()

  constructor(readonly tweens: Tweens) {}

  /** The tween whose playhead moves a slot. */
  rootOf(slot: number): number {
    let root = slot
    while (this.tweens.is(root, Flag.Child)) root = this.parents.get(root) as number
    return root
  }
}

export function adopt({ tweens, children, parents }: Families, parent: number, child: number): void {
  tweens.raise(parent, Flag.Parent)
  children.set(parent, (children.get(parent) ?? new Set<number>()).add(child))
  parents.set(child, parent)
}

export function disown({ children, parents }: Families, parent: number, child: number): void {
  parents.delete(child)
  children.get(parent)?.delete(child)
}

/** Adds a slot, its live children and theirs to `slots`. A tween's rows and voices belong to these. */
export function withDescendants(families: Families, slot: number, slots: number[] = []): number[] {
  slots.push(slot)
  for (const child of families.children.get(slot) ?? [])
    if (families.tweens.isLive(child)) withDescendants(families, child, slots)
  return slots
}
