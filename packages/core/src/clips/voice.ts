import { applyTurn, findTurn } from '../actions/turns'
import { MOMENT, ROUNDING } from '../base/time'
import { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import type { Checked } from '../fields/source'
import { multiply } from '../math/quaternion'
import type { Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import type { Blend } from './blend'
import type { ClipTrack } from './clip-track'
import type { Fader } from './fader'
import type { Part } from './keyframes'
import type { Links } from './link'
import type { Offset } from './offset'
import { Own } from './own-words'
import { Mode, type Playback } from './playback'

const scratch = /* @__PURE__ */ new Float64Array(1)

/** What a voice needs of the action that it plays. */
export interface VoicedNode {
  readonly playback: Playback
  readonly tracks: readonly ClipTrack[]
  readonly fixedLength: number
  readonly weight: Checked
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
  shareIn(voice: Voice): number
  /** How many passes it has made at the voice's `time`. */
  phaseOf(voice: Voice): number
  /** It runs the game's sources, and may throw. */
  beforeTick(voice: Voice): void
  /** Makes the events that have become due in this tick. It may throw. */
  catchUp(voice: Voice): void
}

/** All of a world's voices, as one of them sees them. */
export interface Stage {
  readonly reader: Playhead
  faderOf(tween: number): Fader | undefined
  /** Samples a voice. A fault in its eases ends its own tween, whoever asks. */
  sample(voice: Voice, head: Playhead | undefined): void
  /** Takes a voice, and those that it blends with, out of their ensemble. */
  disband(voice: Voice): void
}

/** An ensemble, as one of its voices sees it. */
export interface VoiceBatch {
  /** Returns the row's voices. */
  remove(row: number): Voice[]
  /** The weights of a row's voices may have changed. */
  loosen(row: number): void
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
  readonly channels: readonly (Channel | undefined)[]
  readonly eids: readonly number[]
  readonly factors: readonly number[]
  /** By part: what it is in. Undefined for those that it has lost, or never had. */
  readonly blends: (Blend | undefined)[]
  /** By field: the rest values of the blends that it began. */
  readonly rests: Float64Array
  readonly offsets: Offset[] = []
  /** By field: what accumulating repeats add. */
  readonly shifts: number[] | undefined
  /** By part: what they turn a rotation by. */
  readonly turns: (Float64Array | undefined)[] | undefined
  /** The batch that plays it, if it does not go through its blends. */
  ensemble: VoiceBatch | undefined = undefined
  /** Its place there, or else among the voices that are in none. */
  row = -1
  /** Its fade-in stops here, once it is being faded out. */
  ceiling = Infinity
  /** Whether its blends are to be written in the next tick. */
  isDirty = false

  // As of the last `sample`.
  /** Seconds since its start. */
  time = Number.NaN
  keyTime = Number.NaN
  /** How far its own fade-in has got. */
  risen = Number.NaN
  weight = Number.NaN
  /** By field, and then the weight again. */
  readonly values: Float64Array

  constructor(
    readonly stage: Stage,
    head: Playhead,
    readonly node: VoicedNode,
    readonly at: number,
    links: Links,
  ) {
    this.runtime = head.runtime
    this.slot = head.slot
    this.tween = head.tween
    this.root = head.eid
    this.wraps = head.runtime.tweens.actionOf(head.tween).wrapping !== undefined
    this.origin = head.origin
    this.direction = head.direction
    this.channels = links.channels
    this.eids = links.eids
    this.factors = links.factors
    this.rests = new Float64Array(links.channels.length)
    this.values = new Float64Array(links.channels.length + 1)
    this.blends = node.playback.keyframes.parts.map(() => undefined)
    this.shifts =
      head.shifter &&
      node.tracks.map(({ field, part }) => {
        head.findShift(field)
        return part.width === 1 ? head.shift : 0
      })
    this.turns =
      head.shifter && !node.playback.isAdditive
        ? node.playback.keyframes.parts.map(({ first, width }) =>
            width === 4 ? findTurn(head, at, node.tracks[first].fields) : undefined,
          )
        : undefined
  }

  get fader(): Fader | undefined {
    return this.stage.faderOf(this.tween)
  }

  channelsOf({ first, width }: Part): Channel[] {
    return this.channels.slice(first, first + width) as Channel[]
  }

  accessTo({ first }: Part): Access {
    const access = new Access()
    access.point(this.runtime, this.eids[first])
    return access
  }

  /** Whether it is within a moment of the end that it is heading for. */
  get isEnding(): boolean {
    const left = this.direction > 0 || this.wraps ? this.node.fixedLength - this.time : this.time
    return left <= MOMENT * this.runtime.tweens.speedOf(this.tween)
  }

  /** Seconds since its start, at the present instant. */
  get present(): number {
    const { runtime, tween } = this
    const { tweens } = runtime
    return (
      ((runtime.clockOf(tween).instant - tweens.start(tween)) * tweens.speedOf(tween) - this.origin) *
      this.direction
    )
  }

  /** `time`, or in a blend space, the time that would give the same phase. */
  get passTime(): number {
    const { sync, playback } = this.node
    return sync ? sync.phaseOf(this) * playback.pass : this.time
  }

  /** How far it is through its keys now. */
  get progress(): number {
    const { playback } = this.node
    this.time = this.present
    scratch[0] = this.passTime
    playback.toKeyTimes(scratch, 1)
    return playback.keyframes.duration > 0 ? scratch[0] / playback.keyframes.duration : 1
  }

  /** Finds its time, weight and values at the present instant, or at the playhead if that is its own tween's. */
  sample(head: Playhead | undefined): void {
    const { playback } = this.node
    const isOwn = head?.tween === this.tween
    this.time = isOwn ? (head.time - this.origin) * this.direction : this.present
    this.weigh()
    this.values[this.channels.length] = this.weight
    scratch[0] = this.passTime
    // The end of a finished loop is the end of a pass, and not the start of the next.
    if (
      isOwn &&
      head.reach === Infinity &&
      playback.mode === Mode.Loop &&
      this.direction > 0 &&
      (this.time > MOMENT || (this.wraps && head.ending)) &&
      this.isAtSeam
    ) {
      scratch[0] = playback.keyframes.duration
    } else playback.toKeyTimes(scratch, 1)
    if (scratch[0] === this.keyTime) return
    this.keyTime = scratch[0]
    this.fill()
  }

  private get isAtSeam(): boolean {
    const passes = this.passTime / this.node.playback.pass
    return Math.abs(passes - Math.round(passes)) < ROUNDING
  }

  /** Whether the weight that it was last found to have will stay until the game changes it. */
  get isSteady(): boolean {
    const { fadeIn, fadeOut } = this.node.playback
    const willFade = fadeOut > 0 || (fadeIn > 0 && this.direction < 0 && !this.wraps)
    const isLive = this.node.hasLiveWeight || this.node.sync !== undefined
    return this.risen === 1 && !willFade && !isLive && !this.fader?.isMoving
  }

  mute(): void {
    this.weight = this.values[this.channels.length] = 0
  }

  /** Finds its weight at `time`. */
  weigh(): void {
    const { fadeIn, fadeOut, crossFade = 0, pass } = this.node.playback
    if (this.node.hasLiveWeight) this.followWeight()
    const { words } = this.runtime.arena
    const played = this.wraps ? this.direction * this.time + words[this.at + Own.Played] : this.time
    let risen = fadeIn > 0 ? played / fadeIn : 1
    if (crossFade > 0)
      risen = (this.runtime.clocks.fadeTimeOf(this.tween) - words[this.at + Own.Began]) / crossFade
    this.risen = Math.min(risen > 1 - ROUNDING ? 1 : risen, this.ceiling)
    const left = fadeOut > 0 ? Math.min((pass - this.time) / fadeOut, 1) : 1
    this.weight = words[this.at + Own.Weight]
    this.fader?.scale(this)
    if (this.node.sync) this.weight *= this.node.sync.shareIn(this)
    this.weight *= this.risen > ROUNDING && left > ROUNDING ? this.risen * left : 0
  }

  /** Like a fade, a live weight goes by the tween's clock: it is read during the ticks that move that. */
  private followWeight(): void {
    const { runtime, slot, tween, root } = this
    if (runtime.stale && runtime.clocks.ownOf(tween).pace > 0 && !runtime.isVoid(slot, root))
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

  /** Takes the values of the end that it is heading for, if it has one. */
  sampleEnd(): void {
    const { mode, keyframes } = this.node.playback
    if (mode >= Mode.Loop) return
    this.keyTime = this.direction > 0 ? keyframes.duration : 0
    this.fill()
  }

  private fill(): void {
    const { values, shifts, turns } = this
    const { keyframes, mode, reference } = this.node.playback
    keyframes.sample(this, mode === Mode.Loop, values)
    for (let i = 0; shifts && i < shifts.length; i++) values[i] += shifts[i]
    for (let i = 0; turns && i < turns.length; i++) {
      const turn = turns[i]
      if (turn) applyTurn(turn, values, keyframes.parts[i].first)
    }
    for (let i = 0; reference && i < keyframes.parts.length; i++) {
      const { first, width, channel } = keyframes.parts[i]
      if (channel.isAbsolute) continue
      if (width === 1) values[first] -= reference[first]
      else relate(values, reference, first)
    }
  }
}

/** The order of the voices of a blend, which is not that of playing. */
export function byRank({ node: { playback: a } }: Voice, { node: { playback: b } }: Voice): number {
  return b.priority - a.priority || a.keyframes.id - b.keyframes.id
}

const turn = /* @__PURE__ */ new Float64Array(4)

/** Replaces a rotation by the one that leads to it from the reference. */
function relate(values: Float64Array, reference: Float64Array, at: number): void {
  for (let i = 0; i < 4; i++) turn[i] = i < 3 ? -reference[at + i] : reference[at + i]
  multiply(turn, 0, values, at)
  values.set(turn, at)
}
