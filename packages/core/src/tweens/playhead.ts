import { Probe } from '../actions/probe'
import { Access, type Channel } from '../fields/channel'
import type { Field } from '../fields/field'
import type { Runtime } from '../world/runtime'
import type { TweenFunction } from '../world/tween-world'
import { hasLost } from './ownership'
import { Flag } from './tween-table'

/** A repeat that shifts the values of the steps inside it. */
export interface Shifter {
  /** Adds its shift of `field` to `head.shift`. */
  addShift(head: Playhead, at: number, field: Field): void
}

/**
 * The place in a tween at which its action is working. The entity is the tween's target.
 * Times are seconds since the tween's start. They travel here because arguments and results would be boxed.
 */
export class Playhead extends Access {
  slot = 0
  finishing = false
  /** The time of the cue that is being crossed. */
  time = Number.NaN

  // The frame of the node that is being visited. A node that changes it for a child puts it back.
  /** When the node is at its own time 0. */
  origin = Number.NaN
  /** 1, or −1 if the node is playing backwards. */
  direction = 1
  /** When the backward pass around the node comes to rest. */
  rest = Number.NaN
  /** No pass may be skipped beyond this time, because a parallel branch then acts on the same field. */
  horizon = Number.NaN
  /** Set inside a backward parallel whose branches share fields. Steps there leave their fields to it. */
  untangle: ((head: Playhead, fields: readonly Field[]) => void) | undefined = undefined
  shifterCount = 0
  private readonly shifters: (Shifter | undefined)[] = []
  private readonly shifterAddresses: number[] = []

  // What a visit finds.
  /** The time of the node's next cue. Infinity if it has no more. */
  cue = Number.NaN
  /** Whether that cue is an end. Going into `advance`, the same of the cue to cross. */
  ending = false

  /** Those of the step whose cue is being crossed. Undefined for a field that the tween has lost. */
  readonly channels: (Channel | undefined)[] = []
  /** The result of `findShift`. */
  shift = Number.NaN
  readonly probe = new Probe()

  constructor(readonly runtime: Runtime) {
    super()
  }

  /** Replaced when the arena grows, which any code of the game's, and any takeover, may cause. */
  get words(): Float64Array {
    return this.runtime.arena.words
  }

  aim(slot: number, finishing: boolean): void {
    const { tweens, ecs } = this.runtime
    this.slot = slot
    this.eid = tweens.targetOf(slot)
    this.index = this.eid & ecs.indexMask
    this.finishing = finishing
    this.ending = tweens.is(slot, Flag.Ending)
    this.origin = 0
    this.direction = 1
    this.horizon = Infinity
    this.untangle = undefined
    this.rest = Number.NaN
    this.popShifters(0)
  }

  /** Makes `time` the world's present instant. */
  arrive(): void {
    const { clock, tweens } = this.runtime
    clock.instant = this.finishing ? clock.now : tweens.start(this.slot) + this.time
  }

  /** Fills `channels` for a step's fields. */
  openChannels(fields: readonly Field[]): void {
    const isLosing = this.runtime.tweens.is(this.slot, Flag.Losing)
    for (let i = 0; i < fields.length; i++) {
      this.channels[i] = isLosing ? this.channelOf(fields[i]) : fields[i].channel(this.runtime, this)
    }
  }

  /** Calls a source function. */
  ask(source: TweenFunction<number>): unknown {
    return source(this.runtime.world, this.eid, this.runtime.tweens.data.get(this.slot))
  }

  /** Lets go of what it last worked on, so that the game can drop it. */
  forget(): void {
    this.probe.field = undefined
    this.probe.step = undefined
    for (let i = 0; i < this.channels.length; i++) this.channels[i] = undefined
  }

  /** Undefined if the tween has lost the field. */
  channelOf(field: Field): Channel | undefined {
    return hasLost(this.runtime, this.slot, field) ? undefined : field.channel(this.runtime, this)
  }

  pushShifter(shifter: Shifter, at: number): void {
    this.shifters[this.shifterCount] = shifter
    this.shifterAddresses[this.shifterCount++] = at
  }

  popShifters(count: number): void {
    while (this.shifterCount > count) this.shifters[--this.shifterCount] = undefined
  }

  /** Sets `shift` to what the accumulating repeats around the node add to a field. */
  findShift(field: Field): void {
    this.shift = 0
    for (let i = 0; i < this.shifterCount; i++)
      this.shifters[i]?.addShift(this, this.shifterAddresses[i], field)
  }
}
