import type { ActionNode } from '../actions/action'
import { Lists } from '../storage/lists'
import { SideColumn } from '../storage/side-column'
import { lengthened } from '../storage/table'
import { Extras } from './extras'
import type { Hooks, TweenOptions } from './options'
import { Flag, Outcome, State } from './status'

// A handle is generation × SLOTS + slot. Generations begin high enough that no handle is an entity id.
export const SLOTS = 2 ** 24
export const FIRST_GENERATION = 2 ** 8
const LAST_GENERATION = 2 ** 29 - 1

export const MOST_TWEENS = SLOTS - 1

/** A tween's record, by 32-bit word. It begins with its links in its owner's list. */
enum Int {
  Next = 1,
  Generation = 2,
  Owner = 3,
  Block = 4,
  /** The state in the low byte, the flags above it, and from bit 28 how the slot's last tween ended. */
  Status = 5,
  Width = 10,
}

/** The same record, by 64-bit word. */
enum Float {
  Serial = 3,
  Start = 4,
  Width = 5,
}

/**
 * A world's tweens. A row is called a slot, and slot 0 means none. Each is one record and not a cell in
 * each of eight arrays, because tweens end in no useful order and every array would be a cache miss.
 */
export class Tweens extends Lists {
  readonly extras = new Extras()
  readonly action = new SideColumn<ActionNode>()
  readonly onComplete = new SideColumn<TweenOptions['onComplete']>()
  readonly onCancel = new SideColumn<TweenOptions['onCancel']>()
  readonly hooks = new SideColumn<Hooks>()
  readonly data = new SideColumn<unknown>()
  /** The last serial number. */
  made = 0
  /** The highest slot that has been taken. */
  used = 0
  private floats = new Float64Array(0)
  private firstFree = 0
  private readonly firstGeneration: number
  highestGeneration: number

  /** No handle from before a reset reaches a tween made after it. */
  constructor(beforeReset: Tweens | undefined) {
    super(Int.Width)
    this.firstGeneration = this.highestGeneration = beforeReset
      ? beforeReset.highestGeneration + 1
      : FIRST_GENERATION
    this.reserve(64)
  }

  override reserve(capacity: number): void {
    if (capacity <= this.capacity) return
    this.ints = lengthened(this.ints, capacity * Int.Width)
    this.floats = new Float64Array(this.ints.buffer)
    this.capacity = capacity
  }

  /** The order in which they were made. */
  serial(slot: number): number {
    return this.floats[slot * Float.Width + Float.Serial]
  }

  /** The time on its clock at which its own time is 0. Until it leaves the queue, its delay. */
  start(slot: number): number {
    return this.floats[slot * Float.Width + Float.Start]
  }

  setStart(slot: number, time: number): void {
    this.floats[slot * Float.Width + Float.Start] = time
  }

  owner(slot: number): number {
    return this.ints[slot * Int.Width + Int.Owner]
  }

  /** The address of its block, whose first word is its length in seconds. */
  block(slot: number): number {
    return this.ints[slot * Int.Width + Int.Block]
  }

  /** Its state and its flags. */
  status(slot: number): number {
    return this.ints[slot * Int.Width + Int.Status] & 0xfffffff
  }

  /** A `State`, or an `Outcome`. */
  state(slot: number): number {
    return this.ints[slot * Int.Width + Int.Status] & 0xff
  }

  setState(slot: number, state: State | Outcome): void {
    const at = slot * Int.Width + Int.Status
    this.ints[at] = (this.ints[at] & ~0xff) | state
  }

  raise(slot: number, flag: Flag): void {
    this.ints[slot * Int.Width + Int.Status] |= flag
  }

  lower(slot: number, flag: Flag): void {
    this.ints[slot * Int.Width + Int.Status] &= ~flag
  }

  /** The slot that `take` will use. Makes room for it, or throws. */
  vacancy(likely?: number): number {
    if (this.firstFree !== 0) return this.firstFree
    if (this.used === MOST_TWEENS) throw new RangeError(`A world holds at most ${MOST_TWEENS} tweens.`)
    this.include(this.used + 1, likely)
    return this.used + 1
  }

  take(slot: number, owner: number, block: number, status: number): void {
    const { ints } = this
    const at = slot * Int.Width
    if (slot === this.firstFree) this.firstFree = ints[at + Int.Next]
    else ints[++this.used * Int.Width + Int.Generation] = this.firstGeneration
    ints[at + Int.Owner] = owner
    ints[at + Int.Block] = block
    ints[at + Int.Status] |= status
    this.floats[slot * Float.Width + Float.Serial] = ++this.made
  }

  free(slot: number, ending: number): void {
    const { ints } = this
    const at = slot * Int.Width
    ints[at + Int.Status] = State.Free | (ending << 28)
    this.hooks.set(slot, undefined)
    this.action.set(slot, undefined)
    this.onComplete.set(slot, undefined)
    this.onCancel.set(slot, undefined)
    this.data.set(slot, undefined)
    // A slot that has used up its handles is retired.
    if (ints[at + Int.Generation] === LAST_GENERATION) return
    this.highestGeneration = Math.max(this.highestGeneration, ++ints[at + Int.Generation])
    ints[at + Int.Next] = this.firstFree
    this.firstFree = slot
  }

  generation(slot: number): number {
    return this.ints[slot * Int.Width + Int.Generation]
  }

  handleOf(slot: number): number {
    return this.generation(slot) * SLOTS + slot
  }

  /** Above 0, whichever way it plays and even if it stands still. */
  speedOf(slot: number): number {
    return this.is(slot, Flag.Paced) ? Math.abs(this.extras.speed[slot]) || 1 : 1
  }

  directionOf(slot: number): number {
    return this.is(slot, Flag.Reversed) ? -1 : 1
  }

  isLive(slot: number): boolean {
    return this.state(slot) !== State.Free && this.state(slot) < Outcome.Completed
  }

  is(slot: number, flag: number): boolean {
    return (flag & this.ints[slot * Int.Width + Int.Status]) > 0
  }

  actionOf(slot: number): ActionNode {
    return this.action.get(slot) as ActionNode
  }

  targetOf(slot: number): number {
    return this.is(slot, Flag.Aimed) ? this.extras.target[slot] : this.owner(slot)
  }

  inOrderMade(slots: number[]): number[] {
    return slots.sort((a, b) => this.serial(a) - this.serial(b))
  }
}

// These are not methods, so that a game ships them only with the one feature that needs each.

export function setBlock({ ints }: Tweens, slot: number, block: number): void {
  ints[slot * Int.Width + Int.Block] = block
}

/** The code of the ending of a slot's last tween. */
export function lastEnding({ ints }: Tweens, slot: number): number {
  return ints[slot * Int.Width + Int.Status] >> 28
}
