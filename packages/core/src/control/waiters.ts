import type { Keeper } from '../base/keeper'
import type { TweenWorld } from '../base/tween-world'
import { runtimeOf } from '../engine/runtime-of'
import type { Runtime } from '../runtime/runtime'
import { ENDINGS, type Ending } from '../state/endings'
import { type Feature, useFeature } from '../state/features'
import { slotOf } from '../state/handles'
import { Origins } from '../state/origins'
import { Flag, State } from '../state/status'
import { lastEnding, SLOTS } from '../state/tween-table'
import { type Handles, listOf } from './select'

/**
 * How a tween ended, or `unknown` if that was so long ago that nothing of it is left.
 *
 * @example
 * const ending: AwaitedEnding = await whenEnded(world, handle)
 */
export type AwaitedEnding = Ending | 'unknown'

export type OnAllEnded = (world: TweenWorld, endings: AwaitedEnding[]) => void

/** A wait for some tweens to end. */
export interface Wait {
  readonly handles: readonly number[]
  readonly endings: (AwaitedEnding | undefined)[]
  left: number
  readonly done: OnAllEnded
}

/** By slot: the waits for its tween, each with the place of its handle. */
type Waits = Map<number, (readonly [wait: Wait, place: number])[]>

/** Those who wait to hear how tweens end. */
export class Waiters implements Feature {
  readonly outlastsRestore = true
  /** A promise settles once and for all, so a snapshot leaves these out. */
  readonly promises: Waits = new Map()
  readonly groups: Waits = new Map()
  /** The groups that have all ended. Their callbacks follow the entry that is being delivered. */
  readonly owed: Wait[] = []

  /** During a restore: the origin of each tween that has a promise, from before it. */
  private readonly origins = new Map<number, number | undefined>()

  constructor(private readonly runtime: Runtime) {}

  /** @param endings Undefined for each that has yet to end. */
  awaitAll(
    waits: Waits,
    handles: readonly number[],
    done: OnAllEnded,
    endings = handles.map((handle) => this.endingOf(handle)),
  ): void {
    const wait = { handles, endings, left: endings.filter((ending) => ending === undefined).length, done }
    if (wait.left === 0) this.finish(waits, wait)
    for (const [place, handle] of handles.entries()) {
      if (endings[place] !== undefined) continue
      const listed = waits.get(handle % SLOTS) ?? []
      waits.set(handle % SLOTS, listed)
      listed.push([wait, place])
    }
  }

  tweenAnnounced(slot: number, ending: Ending): void {
    if (this.groups.size > 0) this.tell(this.groups, slot, ending)
    if (this.promises.size > 0) this.tell(this.promises, slot, ending)
  }

  betweenCallbacks(): void {
    if (this.owed.length === 0) return
    for (const wait of this.owed.splice(0)) {
      try {
        if (this.runtime.ecs.isCurrent) this.call(wait)
      } catch (error) {
        this.runtime.errors.push(error)
      }
    }
  }

  worldReset(): void {
    for (const slot of this.promises.keys()) this.tell(this.promises, slot, 'removed')
  }

  keep(keeper: Keeper): void {
    keeper.keep({ groups: this.groups, owed: this.owed })
    for (const listed of this.groups.values()) for (const [wait] of listed) keeper.keep(wait)
  }

  beforeRestore(): void {
    for (const slot of this.promises.keys()) this.origins.set(slot, this.originOf(slot))
  }

  /** Settles the promises of the tweens that were discarded or put back at rest. */
  afterRestore(kept: readonly Feature[]): void {
    const { tweens } = this.runtime
    const { origins } = this
    if (!kept.includes(this)) {
      this.groups.clear()
      this.owed.length = 0
    }
    for (const [slot, [[{ handles }, place]]] of this.promises) {
      const isSame = tweens.handleOf(slot) === handles[place] && this.originOf(slot) === origins.get(slot)
      const ending = isSame ? this.endingOf(handles[place]) : 'cancelled'
      if (ending) this.tell(this.promises, slot, ending)
    }
    origins.clear()
  }

  private tell(waits: Waits, slot: number, ending: AwaitedEnding): void {
    const listed = waits.get(slot)
    if (!listed) return
    waits.delete(slot)
    for (const [wait, place] of listed) {
      wait.endings[place] = ending
      if (--wait.left === 0) this.finish(waits, wait)
    }
  }

  private finish(waits: Waits, wait: Wait): void {
    if (waits === this.groups) this.owed.push(wait)
    else this.call(wait)
  }

  private call({ done, endings }: Wait): void {
    done(this.runtime.world, [...endings] as AwaitedEnding[])
  }

  private originOf(slot: number): number | undefined {
    return useFeature(this.runtime, Origins).of(slot)
  }

  /** Undefined if its ending has yet to be delivered. */
  private endingOf(handle: number): AwaitedEnding | undefined {
    const { tweens } = this.runtime
    const live = slotOf(tweens, handle)
    if (live !== 0) return tweens.is(live, Flag.Resting) ? 'completed' : undefined
    const slot = handle % SLOTS
    if (slot <= tweens.used && tweens.handleOf(slot) === handle && tweens.state(slot) !== State.Free)
      return undefined
    return ENDINGS[lastEnding(tweens, handle)] ?? 'unknown'
  }
}

export function waitersOf(runtime: Runtime): Waiters {
  return useFeature(runtime, Waiters)
}

/**
 * A promise of how a tween ends, or of how each of several does. It never rejects.
 * For a kept tween it is of its next rest.
 *
 * @example
 * if ((await whenEnded(world, playTween(world, door, open))) === 'completed') startRound()
 */
export function whenEnded(world: TweenWorld, handle: number): Promise<AwaitedEnding>
export function whenEnded(world: TweenWorld, handles: Exclude<Handles, number>): Promise<AwaitedEnding[]>
export function whenEnded(world: TweenWorld, handles: Handles): Promise<AwaitedEnding | AwaitedEnding[]> {
  const runtime = runtimeOf(world)
  const list = listOf(handles)
  for (const handle of list) slotOf(runtime.tweens, handle)
  return new Promise((resolve) => {
    const waiters = waitersOf(runtime)
    waiters.awaitAll(waiters.promises, list, (_, endings) =>
      resolve(typeof handles === 'number' ? endings[0] : endings),
    )
  })
}
