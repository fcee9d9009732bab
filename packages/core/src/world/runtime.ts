import { type EaseKernel, plainEaseKernel, simdEaseKernel } from '@bitecs-tween/kernel'
import type { Rigs } from '../clips/rigs'
import type { Clocks } from '../clocks/clocks'
import type { Catalogue } from '../control/catalogue'
import type { Gates } from '../control/gates'
import type { Waiters } from '../control/waiters'
import type { Chasers } from '../feel/chasers'
import { Channels } from '../fields/channels'
import type { Mixer } from '../mixing/mixer'
import type { Morphs } from '../morphs/morphs'
import { Homes } from '../queue/homes'
import type { Membership } from '../queue/membership'
import type { Summaries } from '../queue/summaries'
import type { TweenAction } from '../queue/tween-action'
import { Draft } from '../rows/draft'
import { Mix } from '../rows/mix'
import { Rows } from '../rows/rows'
import { Arena } from '../storage/arena'
import type { Casts } from '../tweens/casts'
import { Endings } from '../tweens/endings'
import { Outbox } from '../tweens/outbox'
import { Play } from '../tweens/play-context'
import { Playhead } from '../tweens/playhead'
import type { Returns } from '../tweens/returns'
import type { Spawns } from '../tweens/spawns'
import { Flag } from '../tweens/status'
import { Tweens } from '../tweens/tween-table'
import { Ecs } from './bitecs'
import { Clock } from './clock'
import type { TweenWorld } from './tween-world'
import { Watcher } from './watcher'

/** What the game has chosen. It outlives a reset of the world. */
interface Settings {
  simd: boolean
  onError?: (error: unknown) => void
  TweenAction?: TweenAction
  /** Each sets something up again after a reset. */
  installers: ((runtime: Runtime) => void)[]
}

/** Everything that the plugin keeps for one world. */
export class Runtime {
  readonly ecs: Ecs
  readonly settings: Settings
  /** The clock of the tweens that name none. */
  readonly clock: Clock
  /** The sum of every `dt`, which orders callbacks. Until there are other clocks, it is `clock`. */
  wall: Clock
  /** The clock of paused tweens. It stands at 0. */
  readonly stopped: Clock
  ticks = 0
  /** The calls that count against the present tick's limit. */
  surplusCalls = 0
  readonly tweens: Tweens
  /** Each tween's block: what its action has read, and how far it has got. */
  readonly arena = new Arena()
  readonly homes: Homes
  readonly watcher: Watcher
  readonly channels: Channels
  readonly rows = new Rows()
  readonly outbox = new Outbox()
  readonly endings = new Endings()
  /** The slots of the tweens that have an `onUpdate`. */
  readonly updating = new Set<number>()

  // Installed on first use, so that a game without them neither runs nor ships them.
  membership?: Membership
  summaries?: Summaries
  morphs?: Morphs
  clocks?: Clocks
  casts?: Casts
  spawns?: Spawns
  returns?: Returns
  chasers?: Chasers
  catalogue?: Catalogue
  waiters?: Waiters
  gates?: Gates
  mixer?: Mixer
  rigs?: Rigs

  // Scratch objects, so that nothing is allocated per tween.
  readonly play: Play
  readonly head: Playhead
  readonly draft: Draft
  readonly mix = new Mix()

  /** Set while storage is being changed. The game's sources, accessors and eases run then. */
  busy = false
  delivering = false
  /** For each tween that a callback has moved in time, the first entry of the outbox that must wait, as a new tween's do. */
  renewals: Map<number, number> | undefined = undefined
  /** Set from promotion to interpolation, while the fields still hold the last tick's values. */
  stale = false
  /** Work that had to wait until storage could be changed. */
  readonly deferred: (() => void)[] = []
  /** Reported by the next completion system. */
  readonly errors: unknown[] = []

  constructor(
    readonly world: TweenWorld,
    beforeReset: Runtime | undefined,
  ) {
    this.ecs = new Ecs(world)
    this.settings = beforeReset?.settings ?? { simd: true, installers: [] }
    this.tweens = new Tweens(beforeReset?.tweens)
    this.clock = this.wall = new Clock(this)
    this.stopped = new Clock(this)
    this.stopped.pace = 0
    this.homes = new Homes(this)
    this.channels = new Channels(this)
    this.watcher = new Watcher(this)
    this.play = new Play(this)
    this.head = new Playhead(this)
    this.draft = new Draft(this)
  }

  get kernel(): EaseKernel {
    return (this.settings.simd && simdEaseKernel()) || plainEaseKernel
  }

  clockOf(slot: number): Clock {
    const { tweens } = this
    if (!tweens.is(slot, Flag.Paced)) return this.clock
    if (tweens.is(slot, Flag.Paused | Flag.Gated) || tweens.extras.speed[slot] === 0) return this.stopped
    return this.clocks?.all[tweens.extras.clock[slot]] ?? this.clock
  }

  /** Whether the game's code has just removed an entity of a tween or reset the world, which is yet to be dealt with. */
  isVoid(slot: number, eid: number): boolean {
    return !this.ecs.isCurrent || (this.deferred.length > 0 && this.watcher.outlived(eid, slot))
  }

  /** Runs `operation` with storage to itself: now, or as soon as the operation under way allows. */
  perform(operation: (runtime: Runtime, subject: number) => void, subject = 0): void {
    if (this.busy) {
      this.defer(operation, subject)
      return
    }
    this.busy = true
    try {
      operation(this, subject)
      if (this.deferred.length > 0) this.catchUp()
    } finally {
      this.busy = false
      this.clock.instant = this.clock.now
      this.clocks?.follow(this.clock)
      this.stopped.instant = 0
    }
  }

  defer(operation: (runtime: Runtime, subject: number) => void, subject: number): void {
    this.deferred.push(() => operation(this, subject))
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

const runtimes = new WeakMap<object, Runtime>()

function nothing(): void {}

/** A world's runtime, made on first use and brought up to date with the entities that were removed. */
export function runtimeOf(world: TweenWorld): Runtime {
  let runtime = runtimes.get(world)
  if (runtime === undefined || !runtime.ecs.isCurrent) {
    runtime?.waiters?.abandon()
    runtime = new Runtime(world, runtime)
    runtimes.set(world, runtime)
    for (const install of runtime.settings.installers) install(runtime)
  }
  runtime.settle()
  return runtime
}
