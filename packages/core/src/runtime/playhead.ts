import type { Arena } from '../base/arena'
import { FOREVER } from '../base/time'
import type { TweenFunction } from '../base/tween-world'
import { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import type { Field } from '../fields/field'
import type { Draft } from '../rows/draft'
import type { Clock } from '../state/clock'
import { Flag } from '../state/status'
import { Word } from './action-node'
import { Probe } from './probe'
import type { Runtime } from './runtime'

/** A role. It tells its entity's fields from the same fields of the tween's other entities. */
export interface Scope {
  entity(head: Playhead): number
  wrap(field: Field): Field
  innerNames(names: readonly Field[]): readonly Field[]
}

/** A repeat that shifts the values of the steps inside it. */
export interface Shifter {
  /** Adds its shift of a field of the playhead's scope to `head.shift`. */
  addShift(head: Playhead, field: Field): void
}

/** An eased composite. Inside it, the playhead's times are those of its action. */
export interface Warp {
  /** To the tween's time, and from that. */
  outer(time: number): number
  inner(time: number): number
  /** Fits the open draft to the step at the playhead's origin. */
  bend(head: Playhead, length: number): void
}

/** As `after`, a time before a tween's first cue. */
export const REWOUND = -1

/** Why a tween is being entered in the middle. */
export enum Placing {
  None = 0,
  /** It is changing direction, so only what is moving is touched. */
  Turn = 1,
  Forward = 2,
  Back = 3,
}

/**
 * The place in a tween at which its action is working. The entity is the one whose fields change.
 *
 * Its times always run forwards: they are the tween's own, negated while it plays backwards.
 * They travel here because arguments and results would be boxed.
 */
export class Playhead extends Access {
  tween = 0

  /** The address of the step whose values are being read or written. */
  step = 0
  clock: Clock
  /** Time t is `start + t / speed` on the clock. */
  start = Number.NaN
  speed = Number.NaN
  /** The time of the cue that is being crossed. */
  time = Number.NaN

  /** In a finish or a seek, how far it is going, and all its cues happen now. Otherwise NaN. */
  reach = Number.NaN
  /** Calls are left out. */
  silent = false
  /** `enter` finds the first cue after this time. */
  after = Number.NaN
  placing = Placing.None
  /** Cues are crossed only so that steps read their values. Root motion moves nothing meanwhile. */
  isRehearsing = false

  // The frame of the node that is being visited. A node that changes it for a child puts it back.
  /** When the node is at its own time 0. */
  origin = Number.NaN
  /** 1, or −1 if the node is playing backwards. */
  direction = 1
  /** The same two for the whole action of `slot`. */
  rootOrigin = Number.NaN
  rootDirection = 1
  /** When the backward pass around the node comes to rest. */
  rest = Number.NaN
  /** No pass may be skipped beyond this time, because a parallel branch then acts on the same field. */
  horizon = Number.NaN
  /** Set inside a backward parallel whose branches share fields. Steps there leave their fields to it. */
  untangle: ((head: Playhead, fields: readonly Field[]) => void) | undefined = undefined
  scope: Scope | undefined = undefined
  shifter: Shifter | undefined = undefined
  warp: Warp | undefined = undefined
  inRepeat = false
  isKept = false
  /** The address of the outermost yoyo around the node that may leave a field idle before it comes back, or 0. */
  yoyo = 0

  // What a visit finds.
  /** The time of the node's next cue. Infinity if it has no more. */
  cue = Number.NaN
  /** Whether that cue is an end. Going into `advance`, the same of the cue to cross. */
  ending = false

  /** Goes up whenever the length of an open node changes. The nodes around it then work theirs out again. */
  resizes = 0

  /** Those of the step whose cue is being crossed. Undefined for a field that the tween has lost. */
  readonly channels: (Channel | undefined)[] = []

  /** The result of `findShift`. */
  shift = Number.NaN
  readonly probe = new Probe()

  private readonly arena: Arena

  constructor(readonly runtime: Runtime) {
    super()
    this.arena = runtime.arena
    this.clock = runtime.clocks.main
  }

  /** Replaced when the arena grows, which any code of the game's, and any takeover, may cause. */
  get words(): Float64Array {
    return this.arena.words
  }

  get isJumping(): boolean {
    return !Number.isNaN(this.reach)
  }

  /** `time` as the tween has it. */
  get ownTime(): number {
    return this.warp?.outer(this.time) ?? this.time
  }

  /** Puts it at the root of a tween's action. */
  loadTween(slot: number): void {
    const { runtime } = this
    const { tweens, clocks } = runtime
    const status = tweens.status(slot)
    this.tween = this.slot = slot

    this.point(runtime, status & Flag.Targeted ? tweens.extras.target[slot] : tweens.owner(slot))
    this.clock = status & Flag.Paced ? clocks.of(slot) : clocks.main
    this.start = tweens.start(slot)
    this.speed = status & Flag.Paced ? tweens.speedOf(slot) : 1
    this.isKept = (status & Flag.Kept) !== 0
    this.ending = (status & Flag.Ending) !== 0
    this.direction = this.rootDirection = status & Flag.Reversed ? -1 : 1
    this.origin = this.rootOrigin = this.rest = this.yoyo = 0
    this.reach = Number.NaN
    this.after = -Infinity
    this.horizon = Infinity
    this.placing = Placing.None
    this.silent = this.inRepeat = false
    this.untangle = this.scope = this.shifter = this.warp = undefined
  }

  jumpTo(reach: number, silent: boolean): void {
    this.reach = reach
    this.silent = silent
  }

  rehearse(work: () => void): void {
    const { isRehearsing } = this
    this.isRehearsing = true
    try {
      work()
    } finally {
      this.isRehearsing = isRehearsing
    }
  }

  /** Makes `time` the world's present instant. A jump takes no time. */
  setClockToCue(): void {
    if (this.isJumping) return
    const { clocks } = this.runtime
    clocks.present.time = this.start + (this.warp === undefined ? this.time : this.ownTime) / this.speed
    clocks.enterCue(this.clock)
  }

  /** Whether the tween still has all its fields, and they are all its target's. Then `channelOf` is not needed. */
  get hasAllOnTarget(): boolean {
    return !this.runtime.tweens.is(this.slot, Flag.Losing | Flag.HasRoles)
  }

  /** Begins the rows of the step at `at`, for its entity and in its frame. */
  openDraft(at: number): Draft {
    const { draft, arena } = this.runtime
    const length = arena.words[at + Word.Length]
    draft.index = this.index
    draft.slot = this.slot
    draft.clock = this.clock
    draft.step = at
    draft.start = this.start + this.origin / this.speed
    draft.rate = (this.direction * this.speed) / Math.min(length, FOREVER)
    draft.bend = undefined
    this.warp?.bend(this, length)
    return draft
  }

  /** Points at the entity of a field of the present scope. Undefined if the tween has lost the field. */
  channelOf(inner: Field): Channel | undefined {
    const field = this.scope ? this.scope.wrap(inner) : inner
    const channel = field.reach(this.runtime, this.slot, this)
    return this.runtime.hasLost(this.slot, field) ? undefined : channel
  }

  /** Whether the game's code has just put an end to the tween. */
  get isVoid(): boolean {
    const { runtime } = this
    // Whatever does so leaves work to be done, but for a reset.
    if (runtime.deferred.length === 0) return !runtime.ecs.isCurrent
    return runtime.isVoid(this.slot, this.eid) || runtime.tweens.is(this.tween, Flag.Cancelling)
  }

  write(channel: Channel): void {
    if (!this.isVoid) channel.writeBase(this)
  }

  /** Sets `shift` to what the accumulating repeats around the node add to a field. */
  findShift(field: Field): void {
    this.shift = 0
    this.shifter?.addShift(this, field)
  }

  /** Calls a source function. */
  ask(source: TweenFunction<unknown>): unknown {
    return source(this.runtime.world, this.eid, this.runtime.tweens.data.get(this.tween))
  }

  /** Lets go of what it last worked on, so that the game can drop it. */
  forget(): void {
    const { probe } = this
    probe.field = probe.aliases = probe.found = probe.frame = undefined
    for (let i = 0; i < this.channels.length; i++) this.channels[i] = undefined
  }
}
