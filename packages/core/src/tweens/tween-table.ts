import type { ActionNode } from '../actions/action'
import { invalid } from '../errors'
import { Lists } from '../storage/lists'
import { SideColumn } from '../storage/side-column'
import { Table } from '../storage/table'
import type { TweenOptions } from './options'

export const State = {
  Free: 0,
  /** Behind another in its queue. */
  Waiting: 1,
  /** Its start time is set, and has not been reached. */
  Delayed: 2,
  Playing: 3,
  /** It has no cues left, and only its end is to come. */
  Closing: 4,
  /** It has lost all its fields, and holds its place in the queue until its time is up. */
  Displaced: 5,
} as const

/** The states of a tween whose ending has yet to be delivered. */
export const Outcome = { Completed: 6, Cancelled: 7, Replaced: 8, Removed: 9, Error: 10 } as const
export type Outcome = (typeof Outcome)[keyof typeof Outcome]

export const Flag = {
  Queued: 1,
  /** It has a target other than its owner. */
  Aimed: 2,
  /** Its timer is for the end of something, and not a start. */
  Ending: 4,
  /** It has lost fields to other tweens. */
  Losing: 8,
  /** It has made calls or passes. */
  Counted: 16,
  /** Its undelivered calls are dropped. */
  Muted: 32,
  /** A fault of its has been reported, and one is enough. */
  Faulty: 64,
} as const

// A handle is generation × SLOTS + slot. Generations begin high enough that no handle is an entity id.
const SLOTS = 2 ** 24
const FIRST_GENERATION = 2 ** 8
const LAST_GENERATION = 2 ** 29 - 1

export const MOST_TWEENS = SLOTS - 1

/** What few tweens need. A row means something only under the flag named. */
class Extras extends Table {
  /** Aimed. */
  target = new Int32Array(0)
  /** Losing: the address of a count, followed by a 0 or 1 for each of the action's fields. */
  losses = new Int32Array(0)
  /** Counted: the tick that `calls` and `passes` are for. */
  tick = new Float64Array(0)
  calls = new Int32Array(0)
  passes = new Int32Array(0)
  /** Counted: the time of its last call, which its ending must not come before. */
  lastCall = new Float64Array(0)
}

/** A world's tweens. A row is called a slot, and slot 0 means none. The lists are the entities' homes. */
export class Tweens extends Lists {
  /** The order in which they were made. */
  serial = new Float64Array(0)
  /** On the world's clock. Until it leaves the queue, its delay. */
  start = new Float64Array(0)
  generation = new Int32Array(0)
  owner = new Int32Array(0)
  /** The address of its block, whose first word is its length in seconds. */
  block = new Int32Array(0)
  state = new Uint8Array(0)
  flags = new Uint8Array(0)
  readonly extras = new Extras()
  readonly action = new SideColumn<ActionNode>()
  readonly onComplete = new SideColumn<TweenOptions['onComplete']>()
  readonly onCancel = new SideColumn<TweenOptions['onCancel']>()
  readonly data = new SideColumn<unknown>()
  /** The last serial number. */
  made = 0
  private used = 0
  private firstFree = 0
  private readonly firstGeneration: number

  /** No handle from before a reset reaches a tween made after it. */
  constructor(beforeReset: Tweens | undefined) {
    super()
    const highest = beforeReset?.generation.reduce((a, b) => Math.max(a, b), beforeReset.firstGeneration)
    this.firstGeneration = highest === undefined ? FIRST_GENERATION : highest + 1
    this.reserve(64)
  }

  /** The slot that `take` will use. Makes room for it, or throws. */
  vacancy(): number {
    if (this.firstFree !== 0) return this.firstFree
    if (this.used === MOST_TWEENS)
      throw new RangeError(`A world holds at most ${MOST_TWEENS} tweens at once.`)
    this.include(this.used + 1)
    return this.used + 1
  }

  take(slot: number): void {
    if (slot === this.firstFree) this.firstFree = this.next[slot]
    else this.generation[++this.used] = this.firstGeneration
    this.serial[slot] = ++this.made
  }

  free(slot: number): void {
    this.state[slot] = State.Free
    this.action.set(slot, undefined)
    this.onComplete.set(slot, undefined)
    this.onCancel.set(slot, undefined)
    this.data.set(slot, undefined)
    // A slot that has used up its handles is retired.
    if (this.generation[slot] === LAST_GENERATION) return
    this.generation[slot]++
    this.next[slot] = this.firstFree
    this.firstFree = slot
  }

  handleOf(slot: number): number {
    return this.generation[slot] * SLOTS + slot
  }

  /** 0 if the tween has ended, or `handle` is 0. Throws if it is no handle at all. */
  slotOf(handle: number): number {
    if (handle === 0) return 0
    if (!Number.isSafeInteger(handle) || handle < FIRST_GENERATION * SLOTS) {
      const wanted = 'a number from playTween or queueTween'
      throw invalid('handle', Number.isInteger(handle) ? `${wanted}, not an entity id` : wanted, handle)
    }
    const slot = handle & (SLOTS - 1)
    return slot <= this.used && this.isLive(slot) && this.handleOf(slot) === handle ? slot : 0
  }

  isLive(slot: number): boolean {
    return this.state[slot] !== State.Free && this.state[slot] < Outcome.Completed
  }

  is(slot: number, flag: number): boolean {
    return (this.flags[slot] & flag) !== 0
  }

  actionOf(slot: number): ActionNode {
    return this.action.get(slot) as ActionNode
  }

  targetOf(slot: number): number {
    return this.is(slot, Flag.Aimed) ? this.extras.target[slot] : this.owner[slot]
  }

  inOrderMade(slots: number[]): number[] {
    return slots.sort((a, b) => this.serial[a] - this.serial[b])
  }
}
