import { rootOf } from '../engine/families'
import type { Runtime } from '../runtime/runtime'
import type { Feature } from '../state/features'
import { Flag } from '../state/status'

/** Finds the outbox's undelivered entries by entity, as a server may save thousands of entities, one by one, in a tick. */
export class DueEntries implements Feature {
  private readonly byOwner = new Map<number, number[]>()
  /** The endings of children, by their entities. */
  private readonly byChild = new Map<number, number[]>()
  private count = 0

  constructor(private readonly runtime: Runtime) {}

  /** In the order they came. Without `owners`, all of them. */
  of(owners: Iterable<number> | undefined, children: Iterable<number> = []): number[] {
    const { outbox } = this.runtime
    const isDue = (entry: number): boolean => outbox.slot[entry] !== 0
    if (!owners) return Array.from({ length: outbox.count }, (_, entry) => entry).filter(isDue)
    for (; this.count < outbox.count; this.count++) if (isDue(this.count)) this.file(this.count)
    const entries = new Set([
      ...[...owners].flatMap((eid) => this.byOwner.get(eid) ?? []),
      ...[...children].flatMap((eid) => this.byChild.get(eid) ?? []),
    ])
    return [...entries].filter(isDue).sort((a, b) => a - b)
  }

  afterCallbacks(): void {
    if (this.count === 0) return
    this.byOwner.clear()
    this.byChild.clear()
    this.count = 0
  }

  afterRestore(): void {
    this.afterCallbacks()
  }

  private file(entry: number): void {
    const { outbox, tweens } = this.runtime
    const slot = outbox.slot[entry]
    const add = (lists: Map<number, number[]>, eid: number): void => {
      if (!lists.get(eid)?.push(entry)) lists.set(eid, [entry])
    }
    add(this.byOwner, tweens.owner(rootOf(this.runtime, slot)))
    if (tweens.is(slot, Flag.Child)) add(this.byChild, tweens.targetOf(slot))
  }
}
