import { findTurn } from '../actions/turns'
import { MOMENT, ROUNDING } from '../base/time'
import { failLater } from '../engine/end'
import type { Claims } from '../fields/claims'
import { Cursor } from '../keys/cursor'
import type { Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import { ownClockOf } from '../state/clocks'
import type { ClipTrack } from './clip-track'
import { fadeTimeOf } from './fade-time'
import type { Fader } from './fader'
import type { Links } from './link'
import type { Offset } from './offset'
import { Own } from './own-words'
import { Mode, type Playback } from './playback'
import type { Travel } from './root-motion'
import type { Sides } from './sides'
import type { Wiring } from './wiring'

/** Up to so many entities are searched in turn. */
const FEW = 128

const cursor = /* @__PURE__ */ new Cursor()

/** What a voice needs of the action that it plays. */
export interface VoicedNode {
  readonly playback: Playback
  readonly tracks: readonly ClipTrack[]
  readonly fixedLength: number
  readonly hasLiveWeight: boolean
  readonly sync: Sync | undefined
  /** Brings its word up to date from a column or a function, for the playhead's entity. */
  readWeight(head: Playhead, at: number): void
}

/** What keeps a clip in phase with the others of its blend space. */
export interface Sync {
  /** How far its address is past that of the space. */
  readonly offset: number
  /** Whether its voice is the one that looks after the space, through the last two methods. */
  readonly leads: boolean
  /** Multiplies the voice's weight by its share in the space. */
  scale(voice: Voice): void
  /** Turns the voice's `passTime` from seconds since its start into those that give the space's phase. */
  keepInPhase(voice: Voice): void
  /** It runs the game's sources, and may throw. */
  beforeTick(voice: Voice): void
  /** Makes the events that have become due in this tick. It may throw. */
  catchUp(voice: Voice): void
}

/** All of a world's voices, as one of them sees them. */
export interface Stage {
  readonly reader: Playhead
  /** Those whose wirings have other channels than their clips name. */
  readonly rewired: Set<Voice>
  faderOf(tween: number): Fader | undefined
}

/** How a part of a voice reaches its fields. */
export enum Route {
  /** It has lost them, or never had any. */
  None = 0,
  /** As a term of its voice's blend. */
  Blended = 1,
  /** As an offset on a cell, for an additive clip with no other under it. */
  OnCell = 2,
}

/** A clip that is playing in one tween. Like a row, it is made anew whenever the tween is placed. */
export class Voice {
  readonly runtime: Runtime
  readonly slot: number
  readonly tween: number
  /** The entity that it is played on. */
  readonly root: number
  /** Whether its tween does, so that it has an end in neither direction. */
  private readonly wraps: boolean
  /** Its frame in the playhead's time. */
  readonly origin: number
  readonly direction: number
  wiring: Wiring
  /** By field: the channels that its clip names. See meet.ts for why its wiring may have others. */
  readonly named: Wiring['channels']
  readonly eids: readonly number[]
  private targets: ReadonlyMap<number, number> | undefined = undefined
  /** By part. */
  readonly routes: Route[]
  /** By part, for those that are on cells. */
  offsets: Map<number, Offset> | undefined = undefined
  /** By part, for rotations that are tangled. All the voices on one share its sides. */
  sides: Map<number, Sides> | undefined = undefined
  /** By field, once a rest value is other than what its tween found there. */
  private rests: Float64Array | undefined = undefined
  /** By field: what accumulating repeats add. */
  readonly shifts: number[] | undefined
  /** By part: what they turn a rotation by. */
  readonly turns: (Float64Array | undefined)[] | undefined
  /** See `blendOf`. */
  blend: object | undefined = undefined
  /** Its place in the lineup that its blend last had. */
  player = -1
  /** Its fade-in stops here, once it is being faded out. */
  ceiling = Infinity
  /** Set before it joins its blend. */
  travel: Travel | undefined = undefined
  /** Whether it has been put at another time than its entity has travelled to. */
  isPlaced = false

  /** Seconds since its start. */
  time = Number.NaN
  // As of the last `weigh`.
  /** `time`, or in a blend space, the time that would give the same phase. */
  passTime = Number.NaN
  /** How far its own fade-in has got. */
  risen = Number.NaN
  weight = Number.NaN
  /** The weight that it was last written with, and the one before. NaN after a jump in its blend. */
  shownWeight = Number.NaN
  formerWeight = Number.NaN
  /** Whether only some of its fields have been written with that weight. */
  isDirty = false

  constructor(
    readonly stage: Stage,
    head: Playhead,
    readonly node: VoicedNode,
    readonly at: number,
    { wiring, eids }: Links,
  ) {
    const { parts } = node.playback.keyframes
    this.runtime = head.runtime
    this.slot = head.slot
    this.tween = head.tween
    this.root = head.eid
    this.wraps = head.runtime.tweens.actionOf(head.tween).wrapping !== undefined
    this.origin = head.origin
    this.direction = head.direction
    this.wiring = wiring
    this.named = wiring.channels
    this.eids = eids
    this.routes = parts.map(() => Route.None)
    this.shifts =
      head.shifter &&
      node.tracks.map(({ field, part }) => {
        head.findShift(field)
        return part.width === 1 && !node.playback.isAdditive ? head.shift : 0
      })
    this.turns =
      head.shifter && !node.playback.isAdditive
        ? parts.map(({ first, width }) =>
            width === 4 ? findTurn(head, at, node.tracks[first].fields) : undefined,
          )
        : undefined
  }

  get fader(): Fader | undefined {
    return this.stage.faderOf(this.tween)
  }

  eidOf(part: number): number {
    return this.eids[this.wiring.targets[part]]
  }

  /** The part that has keys for a field of an entity, or −1. */
  partOn(claims: Claims, eid: number): number {
    const { eids } = this
    if (eids.length > FEW) this.targets ??= new Map(eids.map((each, target) => [each, target]))
    return this.wiring.partOn(claims, this.targets ? (this.targets.get(eid) ?? -1) : eids.indexOf(eid))
  }

  /** Copies the rest values of some fields. They are the same in all the voices that blend on those. An additive clip's are what it was last put on top of. */
  readRests(first: number, width: number, out: Float64Array, at: number): void {
    const { rests } = this
    const { tracks } = this.node
    const { words } = this.runtime.arena
    for (let k = 0; k < width; k++)
      out[at + k] = rests ? rests[first + k] : words[this.at + tracks[first + k].found]
  }

  writeRests(first: number, width: number, values: ArrayLike<number>, at: number): void {
    const { tracks } = this.node
    const { words } = this.runtime.arena
    for (let k = 0; k < width; k++) {
      if (!this.rests && values[at + k] === words[this.at + tracks[first + k].found]) continue
      this.rests ??= Float64Array.from(tracks, ({ found }) => words[this.at + found])
      this.rests[first + k] = values[at + k]
    }
  }

  /** Whether it is within a moment of the end that it is heading for. */
  get isEnding(): boolean {
    const left = this.direction > 0 || this.wraps ? this.node.fixedLength - this.time : this.time
    return left <= MOMENT * this.runtime.tweens.speedOf(this.tween)
  }

  /** Sets `time` to the present instant, or to the playhead if that is its own tween's. */
  locate(head: Playhead | undefined): void {
    const { runtime, tween } = this
    const { tweens } = runtime
    const time =
      head?.tween === tween
        ? head.time
        : (runtime.clockOf(tween).instant - tweens.start(tween)) * tweens.speedOf(tween)
    this.time = (time - this.origin) * this.direction
  }

  /** Sets `passTime` from `time`. */
  findPhase(): void {
    this.passTime = this.time
    this.node.sync?.keepInPhase(this)
  }

  /** How far it is through its keys now. */
  get progress(): number {
    const { playback } = this.node
    this.locate(undefined)
    this.findPhase()
    cursor.count = 1
    cursor.times[0] = this.passTime
    cursor.progress[0] = playback.pass
    playback.toKeyTimes(cursor, cursor.progress)
    return playback.keyframes.duration > 0 ? cursor.times[0] / playback.keyframes.duration : 1
  }

  /** Whether the playhead is finishing its loop. That ends at the end of a pass, and not at the start of the next. */
  isFinishedAt(head: Playhead | undefined): boolean {
    const { mode, pass } = this.node.playback
    if (head?.tween !== this.tween || head.reach !== Infinity || mode !== Mode.Loop || this.direction < 0)
      return false
    const passes = this.passTime / pass
    return (
      (this.time > MOMENT || (this.wraps && head.ending)) && Math.abs(passes - Math.round(passes)) < ROUNDING
    )
  }

  /** Whether the weight that it was last found to have will stay until the game changes it. */
  get isSteady(): boolean {
    const { fadeIn, fadeOut } = this.node.playback
    const willFade = fadeOut > 0 || (fadeIn > 0 && this.direction < 0 && !this.wraps)
    const isLive = this.node.hasLiveWeight || this.node.sync !== undefined
    return this.risen === 1 && !willFade && !isLive && !this.fader?.isMoving
  }

  /** Finds its weight and its phase at `time`. A live weight may throw. */
  weigh(): void {
    const { fadeIn, fadeOut, crossFade = 0, pass } = this.node.playback
    this.findPhase()
    if (this.node.hasLiveWeight) this.followWeight()
    const { words } = this.runtime.arena
    const played = this.wraps ? this.direction * this.time + words[this.at + Own.Played] : this.time
    let risen = fadeIn > 0 ? played / fadeIn : 1
    if (crossFade > 0)
      risen = (fadeTimeOf(this.runtime.clocks, this.tween) - words[this.at + Own.Began]) / crossFade
    this.risen = Math.min(risen > 1 - ROUNDING ? 1 : risen, this.ceiling)
    const left = fadeOut > 0 ? Math.min((pass - this.time) / fadeOut, 1) : 1
    this.weight = words[this.at + Own.Weight]
    this.fader?.scale(this)
    this.node.sync?.scale(this)
    this.weight *= this.risen > ROUNDING && left > ROUNDING ? this.risen * left : 0
  }

  /** The same, but a fault ends its own tween, whoever asks. */
  tryWeigh(): void {
    try {
      this.weigh()
    } catch (error) {
      this.fail(error)
    }
  }

  /** Whether any of its fields was last written with another weight. */
  get hasChanged(): boolean {
    return this.isDirty || !(Math.abs(this.weight - this.shownWeight) < ROUNDING)
  }

  fail(error: unknown): void {
    this.weight = 0
    failLater(this.runtime, this.tween, error)
  }

  /** Like a fade, a live weight goes by the tween's clock: it is read during the ticks that move that. */
  private followWeight(): void {
    const { runtime, slot, tween, root } = this
    if (runtime.stale && ownClockOf(runtime.clocks, tween).pace > 0 && !runtime.isVoid(slot, root))
      this.node.readWeight(this.reader(), this.at)
  }

  /** A playhead at its entity, for reading sources while the world's own is elsewhere. */
  reader(): Playhead {
    const { reader } = this.stage
    reader.tween = this.tween
    reader.slot = this.slot
    reader.point(this.runtime, this.root)
    return reader
  }
}

/** The order of the voices of a blend, which is not that of playing. Rotations do not commute, so additive ones have one too. */
export function byRank(one: Voice, other: Voice): number {
  const [a, b] = [one.node.playback, other.node.playback]
  const { tweens } = one.runtime
  return (
    +a.isAdditive - +b.isAdditive ||
    (a.isAdditive ? 0 : b.priority - a.priority) ||
    a.keyframes.id - b.keyframes.id ||
    tweens.serial(one.slot) - tweens.serial(other.slot) ||
    one.at - other.at
  )
}
