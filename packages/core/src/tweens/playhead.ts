import { Probe } from '../actions/probe'
import { Access, type Channel } from '../fields/channel'
import type { Field } from '../fields/field'
import type { Lane } from '../rows/lane'
import type { Clock } from '../world/clock'
import type { Runtime } from '../world/runtime'
import type { TweenFunction } from '../world/tween-world'
import { hasLost } from './ownership'
import { Flag } from './status'

/** A role. It tells its entity's fields from the same fields of the tween's other entities. */
export interface Scope {
  entity(head: Playhead): number
  wrap(field: Field): Field
}

/** A repeat that shifts the values of the steps inside it. */
export interface Shifter {
  /** Adds its shift of a field of the playhead's scope to `head.shift`. */
  addShift(head: Playhead, field: Field): void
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
  tween!: number
  /** The address of the step whose values are being read or written. */
  step = 0
  clock!: Clock
  /** Time t is `start + t / speed` on the clock. */
  start!: number
  speed!: number
  /** The time of the cue that is being crossed. */
  time = Number.NaN

  /** In a finish or a seek, how far it is going, and all its cues happen now. Otherwise NaN. */
  reach!: number
  /** Calls are left out. */
  silent!: boolean
  /** `enter` finds the first cue after this time. */
  after!: number
  placing!: Placing

  // The frame of the node that is being visited. A node that changes it for a child puts it back.
  /** When the node is at its own time 0. */
  origin!: number
  /** 1, or −1 if the node is playing backwards. */
  direction!: number
  /** The same two for the whole action of `slot`. */
  rootOrigin!: number
  rootDirection!: number
  /** When the backward pass around the node comes to rest. */
  rest!: number
  /** No pass may be skipped beyond this time, because a parallel branch then acts on the same field. */
  horizon!: number
  /** Set inside a backward parallel whose branches share fields. Steps there leave their fields to it. */
  untangle: ((head: Playhead, fields: readonly Field[]) => void) | undefined
  scope: Scope | undefined
  shifter: Shifter | undefined
  inRepeat!: boolean
  /** The address of the outermost yoyo around the node that may leave a field idle before it comes back, or 0. */
  yoyo!: number

  // What a visit finds.
  /** The time of the node's next cue. Infinity if it has no more. */
  cue = Number.NaN
  /** Whether that cue is an end. Going into `advance`, the same of the cue to cross. */
  ending!: boolean

  /** Those of the step whose cue is being crossed. Undefined for a field that the tween has lost. */
  readonly channels: (Channel | undefined)[] = []
  /** The lane that a plain step last used. */
  lane: Lane
  /** The result of `findShift`. */
  shift = Number.NaN
  readonly probe = new Probe()

  constructor(readonly runtime: Runtime) {
    super()
    this.aim(0)
    this.lane = this.clock.emptyLane
  }

  /** Replaced when the arena grows, which any code of the game's, and any takeover, may cause. */
  get words(): Float64Array {
    return this.runtime.arena.words
  }

  get isJumping(): boolean {
    return !Number.isNaN(this.reach)
  }

  /** Whether nothing around the step or in its tween changes what it does. */
  get isPlain(): boolean {
    const isUsual = !this.runtime.tweens.is(this.slot, Flag.Losing | Flag.Cast | Flag.Child)
    return isUsual && !this.scope && !this.shifter && !this.untangle && !this.isVoid
  }

  aim(slot: number): void {
    const { tweens } = this.runtime
    this.tween = this.slot = slot
    this.point(this.runtime, tweens.targetOf(slot))
    this.clock = this.runtime.clockOf(slot)
    this.start = tweens.start(slot)
    this.speed = tweens.speedOf(slot)
    this.ending = tweens.is(slot, Flag.Ending)
    this.direction = this.rootDirection = tweens.directionOf(slot)
    this.origin = this.rootOrigin = this.rest = this.yoyo = 0
    this.reach = Number.NaN
    this.after = -Infinity
    this.horizon = Infinity
    this.placing = Placing.None
    this.silent = this.inRepeat = false
    this.untangle = this.scope = this.shifter = undefined
  }

  jumpTo(reach: number, silent: boolean): void {
    this.reach = reach
    this.silent = silent
  }

  /** Makes `time` the world's present instant. A jump takes no time. */
  arrive(): void {
    const { clock } = this
    if (this.isJumping) return
    clock.instant = this.start + this.time / this.speed
    this.runtime.clocks?.follow(clock)
  }

  /** Fills `channels` for a step's fields. */
  openChannels(fields: readonly Field[]): void {
    const isPlain = !this.runtime.tweens.is(this.slot, Flag.Losing | Flag.Cast)
    for (let i = 0; i < fields.length; i++) {
      this.channels[i] = isPlain ? fields[i].channel(this.runtime, this) : this.channelOf(fields[i])
    }
  }

  /** Points at the entity of a field of the present scope. Undefined if the tween has lost the field. */
  channelOf(inner: Field): Channel | undefined {
    const field = this.scope ? this.scope.wrap(inner) : inner
    const channel = field.reach(this.runtime, this.slot, this)
    return hasLost(this.runtime, this.slot, field) ? undefined : channel
  }

  /** Whether the game's code has just put an end to the tween. */
  get isVoid(): boolean {
    return this.runtime.isVoid(this.slot, this.eid) || this.runtime.tweens.is(this.tween, Flag.Cancelling)
  }

  write(channel: Channel): void {
    if (!this.isVoid) (channel.claims.sharing ?? channel).write(this, channel)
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
    this.lane = this.clock.emptyLane
    this.probe.field = this.probe.track = undefined
    this.channels.fill(undefined)
  }
}
