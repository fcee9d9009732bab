import { getTweenProgress, type TweenOptions, type TweenWorld } from 'bitecs-tween'
import type { Compiled } from '../compiling/unit'

/** What it takes to start a play again with another definition. */
export interface EndlessPlay {
  compiled: Compiled
  readonly hasStart: boolean
  readonly options: Pick<TweenOptions, 'params' | 'roles'>
}

interface WorldPlays {
  readonly byHandle: Map<number, EndlessPlay>
  /** Ended plays are dropped whenever their number reaches this. */
  sweepAt: number
}

const FIRST_SWEEP = 64

/** The plays that a reload has to reach. It keeps no world alive. */
export class EndlessPlays {
  private readonly plays = new WeakMap<TweenWorld, WorldPlays>()
  private worlds: WeakRef<TweenWorld>[] = []

  add(world: TweenWorld, handle: number, play: EndlessPlay): void {
    let plays = this.plays.get(world)
    if (!plays) {
      plays = { byHandle: new Map(), sweepAt: FIRST_SWEEP }
      this.plays.set(world, plays)
      this.worlds = [...this.worlds.filter((reference) => reference.deref()), new WeakRef(world)]
    }
    plays.byHandle.set(handle, play)
    if (plays.byHandle.size >= plays.sweepAt) sweep(world, plays)
  }

  isIn(world: TweenWorld): boolean {
    return this.plays.has(world)
  }

  /** Undefined once it has ended. */
  get(world: TweenWorld, handle: number): EndlessPlay | undefined {
    const play = this.plays.get(world)?.byHandle.get(handle)
    return play && !hasEnded(world, handle) ? play : undefined
  }

  forget(world: TweenWorld, handle: number): void {
    this.plays.get(world)?.byHandle.delete(handle)
  }

  /** Those that have not ended. */
  list(): [TweenWorld, number, EndlessPlay][] {
    return this.worlds.flatMap((reference) => {
      const world = reference.deref()
      const plays = world && this.plays.get(world)
      if (!world || !plays) return []
      sweep(world, plays)
      return [...plays.byHandle].map(([handle, play]): [TweenWorld, number, EndlessPlay] => [
        world,
        handle,
        play,
      ])
    })
  }
}

function sweep(world: TweenWorld, plays: WorldPlays): void {
  for (const handle of plays.byHandle.keys()) if (hasEnded(world, handle)) plays.byHandle.delete(handle)
  plays.sweepAt = plays.byHandle.size * 2 + FIRST_SWEEP
}

function hasEnded(world: TweenWorld, handle: number): boolean {
  try {
    // Only an endless tween stays at 0. After a rollback, the handle may have gone to another.
    return getTweenProgress(world, handle) !== 0
  } catch {
    // The world has been deleted.
    return true
  }
}
