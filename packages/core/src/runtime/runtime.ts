import { type SimdKernel, simdRowKernel } from '@bitecs-tween/kernel'
import { Arena } from '../base/arena'
import type { TweenWorld } from '../base/tween-world'
import { Ecs } from '../ecs/bitecs'
import { Channels } from '../fields/channels'
import type { Field, FieldContext } from '../fields/field'
import { Draft } from '../rows/draft'
import { Mix } from '../rows/mix'
import { Rows } from '../rows/rows'
import type { Clock } from '../state/clock'
import { Clocks } from '../state/clocks'
import { Endings } from '../state/endings'
import { Entities } from '../state/entities'
import { EntityTweens } from '../state/entity-tweens'
import { type Features, NO_HOOKS } from '../state/features'
import { Outbox } from '../state/outbox'
import { Flag } from '../state/status'
import { Tweens } from '../state/tween-table'
import type { ActionNode } from './action-node'
import { Play } from './play-context'
import { Playhead } from './playhead'

/** What the game has chosen. It outlives a reset of the world. */
interface Settings {
  simd: boolean
  /** Room for so many tweens is never given back. */
  capacity: number
  onError?: (error: unknown) => void
  /** Each sets something up again after a reset. */
  installers: Map<unknown, (runtime: Runtime) => void>
}

export type Operation = (runtime: Runtime, slot: number) => void

/** Everything that the plugin keeps for one world. */
export class Runtime implements FieldContext {
  readonly ecs: Ecs
  readonly settings: Settings
  readonly features = new Map() as Features
  readonly hooks = { ...NO_HOOKS }
  /** Reported by the next completion system. */
  readonly errors: unknown[] = []

  readonly tweens: Tweens<ActionNode>
  /** Each tween's block: what its action has read, and how far it has got. */
  readonly arena = new Arena()
  readonly clocks: Clocks
  readonly entityTweens: EntityTweens
  readonly entities: Entities
  readonly rows = new Rows()
  readonly channels: Channels = new Channels(this, this.rows)
  readonly outbox: Outbox
  readonly endings = new Endings()
  /** The slots of the tweens that have an `onUpdate`. */
  readonly updating = new Set<number>()
  /** By slot, and then by the address of what a step found in a field: the value to come back to instead. */
  readonly returns = new Map<number, Map<number, number>>()
  /** Once `hold` is used: by object or column, and then by member or entity, the slot that last held that number. */
  declare holders?: WeakMap<object, Record<string | number, number>>

  // Scratch objects, so that nothing is allocated per tween.
  readonly play = new Play(this)
  readonly head: Playhead
  readonly draft: Draft
  readonly mix = new Mix()

  ticks = 0
  /** The calls that count against the present tick's limit. */
  surplusCalls = 0
  /** For how many ticks most of its storage has been unused. */
  sparseTicks = 0
  /** Set while storage is being changed. The game's sources, accessors and eases run then. */
  busy = false
  delivering = false
  /** For each tween that a callback has moved in time, the first entry of the outbox that must wait, as a new tween's do. */
  renewals: Map<number, number> | undefined = undefined
  /** Set from promotion to interpolation, while the fields still hold the last tick's values. */
  stale = false
  /** Work that had to wait until storage could be changed. */
  readonly deferred: (() => void)[] = []

  constructor(
    readonly world: TweenWorld,
    beforeReset: Runtime | undefined,
  ) {
    const { hooks } = this
    const ecs = new Ecs(world)
    const tweens = new Tweens<ActionNode>(beforeReset?.tweens)
    this.ecs = ecs
    this.tweens = tweens
    this.settings = beforeReset?.settings ?? { simd: true, capacity: 0, installers: new Map() }
    this.clocks = new Clocks(tweens, this.errors)
    this.entityTweens = new EntityTweens(tweens, ecs, hooks)
    this.entities = new Entities(ecs, tweens, this.entityTweens, hooks)
    this.outbox = new Outbox(tweens, this.clocks)
    this.head = new Playhead(this)
    this.draft = new Draft(this.rows, this.clocks.main)
  }

  /** Undefined on the JavaScript back end. */
  get kernel(): SimdKernel | undefined {
    return this.settings.simd ? simdRowKernel() : undefined
  }

  clockOf(slot: number): Clock {
    return this.clocks.of(slot)
  }

  /** Whether another tween has taken one of a tween's fields. */
  hasLost(slot: number, field: Field): boolean {
    const { tweens } = this
    if (!tweens.is(slot, Flag.Losing)) return false
    const place = tweens.actionOf(slot).placeOf(field)
    return place >= 0 && this.arena.words[tweens.extras.losses[slot] + 1 + place] === 1
  }

  /** Whether the game's code has just removed an entity of a tween or reset the world, which is yet to be dealt with. */
  isVoid(slot: number, eid: number): boolean {
    return !this.ecs.isCurrent || (this.deferred.length > 0 && this.entities.wasRemovedSince(eid, slot))
  }

  /** Runs `operation` with storage to itself: now, or as soon as the operation under way allows. */
  perform(operation: Operation, slot = 0): void {
    if (this.busy) {
      // A closure would be allocated in every call.
      this.deferred.push(operation.bind(undefined, this, slot))
      return
    }
    this.busy = true
    try {
      operation(this, slot)
      if (this.deferred.length > 0) this.catchUp()
    } finally {
      this.busy = false
      this.clocks.leaveCue()
    }
  }

  /** Does any deferred work, unless an operation is under way, which will. */
  settle(): void {
    if (this.deferred.length > 0 && !this.busy) this.perform(nothing)
  }

  /** Does the deferred work. Only for the operation that made the runtime busy, between its steps. */
  catchUp(): void {
    for (let i = 0; i < this.deferred.length; i++) {
      try {
        this.deferred[i]()
      } catch (error) {
        // Whoever asked for it has returned.
        this.errors.push(error)
      }
    }
    this.deferred.length = 0
  }
}

function nothing(): void {}
