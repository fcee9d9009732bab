import { ENDINGS, type Ending } from '../tweens/endings'
import { slotOf } from '../tweens/handles'
import { Flag, State } from '../tweens/status'
import { SLOTS } from '../tweens/tween-table'
import { type Runtime, runtimeOf } from '../world/runtime'
import type { TweenWorld } from '../world/tween-world'
import { type Handles, listOf } from './select'

/** `unknown` is for a tween that ended so long ago that nothing of it is left. */
export type AwaitedEnding = Ending | 'unknown'

/** Those who wait to hear how tweens end. */
export class Waiters {
  private readonly bySlot = new Map<number, ((ending: Ending) => void)[]>()
  /** Callbacks that belong to no one tween. They follow the entry that is being delivered. */
  readonly owed: (() => void)[] = []

  constructor(private readonly runtime: Runtime) {}

  /** Calls `done` once all have ended: in the completion system, or now if they have. */
  awaitAll(handles: readonly number[], done: (endings: AwaitedEnding[]) => void): void {
    const endings = handles.map((handle) => this.endingOf(handle))
    let left = endings.filter((ending) => ending === undefined).length
    if (left === 0) done(endings as AwaitedEnding[])
    for (const [i, handle] of handles.entries()) {
      if (endings[i] !== undefined) continue
      const listeners = this.bySlot.get(handle % SLOTS) ?? []
      this.bySlot.set(handle % SLOTS, listeners)
      listeners.push((ending) => {
        endings[i] = ending
        if (--left === 0) done(endings as AwaitedEnding[])
      })
    }
  }

  notify(slot: number, ending: Ending): void {
    const listeners = this.bySlot.get(slot)
    if (!listeners) return
    this.bySlot.delete(slot)
    for (const listener of listeners) listener(ending)
  }

  deliver(): void {
    if (this.owed.length === 0) return
    for (const callback of this.owed.splice(0)) {
      try {
        if (this.runtime.ecs.isCurrent) callback()
      } catch (error) {
        this.runtime.errors.push(error)
      }
    }
  }

  /** The world was reset or deleted. */
  abandon(): void {
    for (const slot of this.bySlot.keys()) this.notify(slot, 'removed')
  }

  /** Undefined if its ending has yet to be delivered. */
  private endingOf(handle: number): AwaitedEnding | undefined {
    const { tweens } = this.runtime
    const live = slotOf(tweens, handle)
    if (live !== 0) return tweens.is(live, Flag.Resting) ? 'completed' : undefined
    const slot = handle % SLOTS
    if (slot === 0 || slot > tweens.used) return 'unknown'
    if (tweens.handleOf(slot) === handle && tweens.state(slot) !== State.Free) return undefined
    return tweens.handleOf(slot) === handle + SLOTS
      ? (ENDINGS[tweens.lastEnding(slot)] ?? 'unknown')
      : 'unknown'
  }
}

export function waitersOf(runtime: Runtime): Waiters {
  runtime.waiters ??= new Waiters(runtime)
  return runtime.waiters
}

/**
 * A promise of how a tween ends, or of how each of several does. It never rejects.
 * For a kept tween it is of its next rest.
 *
 * @example
 * if ((await whenEnded(world, playTween(world, door, open))) === 'completed') enter()
 */
export function whenEnded(world: TweenWorld, handle: number): Promise<AwaitedEnding>
export function whenEnded(world: TweenWorld, handles: Exclude<Handles, number>): Promise<AwaitedEnding[]>
export function whenEnded(world: TweenWorld, handles: Handles): Promise<AwaitedEnding | AwaitedEnding[]> {
  const runtime = runtimeOf(world)
  const list = listOf(handles)
  for (const handle of list) slotOf(runtime.tweens, handle)
  return new Promise((resolve) => {
    waitersOf(runtime).awaitAll(list, (endings) =>
      resolve(typeof handles === 'number' ? endings[0] : endings),
    )
  })
}
