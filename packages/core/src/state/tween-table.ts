import { Lists } from '../base/lists'
import { SideColumn } from '../base/side-column'
import { lengthened } from '../base/table'
import { Extras, Scaling } from './extras'
import type { Listeners, TweenOptions } from './options'
import { Flag, Outcome, STATE_BITS, State } from './status'

// A handle is generation × SLOTS + slot. Generations begin high enough that no handle is an entity id.
export const SLOTS = 2 ** 24
export const FIRST_GENERATION = 2 ** 8
const LAST_GENERATION = 2 ** 29 - 1

export const MOST_TWEENS = SLOTS - 1

/** The entity that has each role in a tween. The nodes that its clips move are there too, under their ids. */
export type RoleMap = Map<string | number, number>

/** Times are divided by speeds, and one that has decayed further would make them overflow. */
const SLOWEST = 1e-100

/** A tween's record, by 32-bit word. It begins with its links in its owner's list. */
enum Int {
  Next = 1,
  Generation = 2,
  Owner = 3,
  Block = 4,
  /** The state in the low bits, the flags above it, and from bit 28 how the slot's last tween ended. */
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
export class Tweens<Action = unknown> extends Lists {
  /** When its timer is due, in grains on its clock. Infinity for no timer. It is apart from the record, to be scanned. */
  dueAt = new Float64Array(0)
  readonly extras = new Extras()
  readonly scaling = new Scaling()
  readonly action = new SideColumn<Action>()
  readonly onComplete = new SideColumn<TweenOptions['onComplete']>()
  readonly onCancel = new SideColumn<TweenOptions['onCancel']>()
  readonly onEnd = new SideColumn<TweenOptions['onEnd']>()
  readonly priority = new SideColumn<number>()
  readonly listeners = new SideColumn<Listeners>()
  /** Of a tween that has `Flag.HasRoles`. */
  readonly roles = new SideColumn<RoleMap>()
  readonly data = new SideColumn<unknown>()
  readonly sideColumns: readonly SideColumn<unknown>[] = Object.values(this).filter(
    (each) => each instanceof SideColumn,
  )
  /** The last serial number. */
  made = 0
  /** No slot beyond this is taken. */
  used = 0
  /** How many are. */
  taken = 0
  highestGeneration: number
  /** For each slot that a trim has dropped: its generation × 8 + how its last tween ended. It is replaced, never changed. */
  dropped = { codes: new Uint32Array(0) }
  private floats = new Float64Array(0)
  private firstFree = 0
  /** A slot that is freed beyond this is not used again while lower ones will do, so that the next `trim` can drop it. */
  private ceiling = MOST_TWEENS
  /** Of the slots beyond `used`. No handle from before a reset or a trim reaches a tween made after it. */
  private firstGeneration: number

  constructor(beforeReset: Tweens | undefined) {
    super(Int.Width)
    this.firstGeneration = this.highestGeneration = beforeReset
      ? beforeReset.highestGeneration + 1
      : FIRST_GENERATION
    this.reserve(64)
  }

  override reserve(capacity: number): void {
    if (capacity <= this.capacity) return
    this.dueAt = lengthened(this.dueAt, capacity)
    this.setRecords(lengthened(this.ints, capacity * Int.Width))
    this.capacity = capacity
  }

  /** Drops the free slots at the end, and hands out the lowest of the rest first. */
  trim(leastCapacity: number): void {
    let last = this.used
    // New slots would begin at a worn one's generation, and soon be retired.
    while (last > 0 && this.state(last) === State.Free && this.generation(last) < LAST_GENERATION / 2) last--
    if (last < this.used) this.dropAfter(last)
    this.highestGeneration = Math.max(this.highestGeneration, this.firstGeneration)
    this.listFreeSlots(this.taken * 2 + 64)
    for (const column of this.sideColumns) column.shrink()
    const capacity = Math.max(this.used + 64, leastCapacity)
    for (const table of [this.extras, this.scaling]) table.shrink(capacity)
    if (capacity >= this.capacity) return
    this.capacity = capacity
    this.dueAt = this.dueAt.slice(0, capacity)
    this.setRecords(this.ints.slice(0, capacity * Int.Width))
  }

  private dropAfter(last: number): void {
    const codes = new Uint32Array(Math.max(this.dropped.codes.length, this.used + 1))
    codes.set(this.dropped.codes)
    this.dropped = { codes }
    for (; this.used > last; this.used--) {
      codes[this.used] = this.codeOf(this.used)
      this.firstGeneration = Math.max(this.firstGeneration, this.generation(this.used) + 1)
    }
  }

  /** As in `dropped`. */
  codeOf(slot: number): number {
    return this.generation(slot) * 8 + (this.ints[slot * Int.Width + Int.Status] >> 28)
  }

  private setRecords(ints: Int32Array<ArrayBuffer>): void {
    this.ints = ints
    this.floats = new Float64Array(ints.buffer)
  }

  private listFreeSlots(ceiling: number): void {
    this.ceiling = ceiling < this.used ? ceiling : MOST_TWEENS
    this.firstFree = 0
    for (let slot = Math.min(ceiling, this.used); slot > 0; slot--)
      if (this.state(slot) === State.Free) this.list(slot)
  }

  /** A slot that has used up its handles is retired. */
  private list(slot: number): void {
    if (slot > this.ceiling || this.generation(slot) === LAST_GENERATION) return
    this.ints[slot * Int.Width + Int.Next] = this.firstFree
    this.firstFree = slot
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
    return this.ints[slot * Int.Width + Int.Status] & STATE_BITS
  }

  /** It also sets whether the tween's timer is for an end: `state` may come with `Flag.Ending`. */
  setState(slot: number, state: number): void {
    const at = slot * Int.Width + Int.Status
    this.ints[at] = (this.ints[at] & ~(STATE_BITS | Flag.Ending)) | state
  }

  raise(slot: number, flag: Flag): void {
    this.ints[slot * Int.Width + Int.Status] |= flag
  }

  lower(slot: number, flag: Flag): void {
    this.ints[slot * Int.Width + Int.Status] &= ~flag
  }

  /** The slot that `take` will use. Makes room for it, or throws. */
  vacancy(likely?: { readonly likelyRows: number }): number {
    if (this.firstFree === 0 && this.ceiling < MOST_TWEENS) this.listFreeSlots(MOST_TWEENS)
    if (this.firstFree !== 0) return this.firstFree
    if (this.used === MOST_TWEENS) throw new RangeError(`A world holds at most ${MOST_TWEENS} tweens.`)
    if (this.used + 1 >= this.capacity) this.include(this.used + 1, likely?.likelyRows)
    return this.used + 1
  }

  take(slot: number, owner: number, block: number, status: number, action: Action): void {
    const { ints } = this
    const at = slot * Int.Width
    if (slot === this.firstFree) {
      this.firstFree = ints[at + Int.Next]
      ints[at + Int.Status] |= status
    } else {
      this.used++
      this.dueAt[slot] = Infinity
      ints[at + Int.Generation] = this.firstGeneration
      ints[at + Int.Status] = status
    }
    ints[at + Int.Owner] = owner
    ints[at + Int.Block] = block
    this.floats[slot * Float.Width + Float.Serial] = ++this.made
    this.action.set(slot, action)
    this.taken++
  }

  free(slot: number, ending: number): void {
    const { ints } = this
    const at = slot * Int.Width
    if (ints[at + Int.Status] & (Flag.Listened | Flag.HasRoles)) {
      this.listeners.set(slot, undefined)
      this.roles.set(slot, undefined)
    }
    ints[at + Int.Status] = State.Free | (ending << 28)
    this.action.set(slot, undefined)
    this.onComplete.set(slot, undefined)
    this.onCancel.set(slot, undefined)
    this.data.set(slot, undefined)
    if (this.onEnd.length + this.priority.length > 0) {
      this.onEnd.set(slot, undefined)
      this.priority.set(slot, undefined)
    }
    this.taken--
    this.highestGeneration = Math.max(this.highestGeneration, ++ints[at + Int.Generation])
    this.list(slot)
  }

  generation(slot: number): number {
    return this.ints[slot * Int.Width + Int.Generation]
  }

  handleOf(slot: number): number {
    return this.generation(slot) * SLOTS + slot
  }

  /** As the game set it, so negative or 0 too. */
  ownSpeedOf(slot: number): number {
    return this.is(slot, Flag.Paced) ? this.extras.speed[slot] : 1
  }

  /** Above 0, whichever way it plays and even if it stands still. */
  speedOf(slot: number): number {
    return this.is(slot, Flag.Paced)
      ? Math.max((Math.abs(this.extras.speed[slot]) || 1) * (this.scaleOf(slot) || 1), SLOWEST)
      : 1
  }

  /** The same for its delay. */
  delaySpeedOf(slot: number): number {
    return Math.max(this.scaleOf(slot) || 1, SLOWEST)
  }

  /** How fast its delay and its fades go. */
  scaleOf(slot: number): number {
    return this.is(slot, Flag.Scaled) ? this.scaling.scale[slot] : 1
  }

  isLive(slot: number): boolean {
    return this.state(slot) !== State.Free && this.state(slot) < Outcome.Completed
  }

  is(slot: number, flag: number): boolean {
    return (flag & this.ints[slot * Int.Width + Int.Status]) > 0
  }

  actionOf(slot: number): Action {
    return this.action.items[slot] as Action
  }

  targetOf(slot: number): number {
    return this.is(slot, Flag.Targeted) ? this.extras.target[slot] : this.owner(slot)
  }

  inOrderMade(slots: number[]): number[] {
    return slots.sort((a, b) => this.serial(a) - this.serial(b))
  }
}

// These are not methods, so that a game ships them only with the one feature that needs each.

export function setBlock({ ints }: Tweens, slot: number, block: number): void {
  ints[slot * Int.Width + Int.Block] = block
}

/** For a paced tween that has none yet. There must be room in `scaling`. */
export function setScale(tweens: Tweens, slot: number, scale: number): void {
  tweens.raise(slot, Flag.Scaled)
  tweens.scaling.scale[slot] = scale
  tweens.scaling.lag[slot] = 0
}

/** How a handle's tween ended, as a place in `ENDINGS`. −1 once another has used its slot and left it. */
export function lastEnding(tweens: Tweens, handle: number): number {
  const slot = handle % SLOTS
  const first = (Math.floor(handle / SLOTS) + 1) * 8
  const codes = [slot <= tweens.used ? tweens.codeOf(slot) : 0, tweens.dropped.codes[slot]]
  return (codes.find((code) => code >= first && code < first + 8) ?? first - 1) - first
}

/** −1 while a tween plays backwards. */
export function directionOf(tweens: Tweens, slot: number): number {
  return tweens.is(slot, Flag.Reversed) ? -1 : 1
}
