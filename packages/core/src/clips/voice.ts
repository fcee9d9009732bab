import { Access, type Channel } from '../fields/channel'
import { multiply } from '../math/quaternion'
import type { Playhead } from '../tweens/playhead'
import type { Runtime } from '../world/runtime'
import { MOMENT, ROUNDING } from '../world/time'
import type { Blend } from './blend'
import { type ClipNode, Own } from './clip-node'
import type { Fader } from './fader'
import type { Part } from './keyframes'
import type { Links } from './link'
import type { Offset } from './offset'
import { Mode } from './playback'
import type { Solos } from './solos'

const scratch = /* @__PURE__ */ new Float64Array(1)

/** A clip that is playing in one tween. Like a row, it is made anew whenever the tween is placed. */
export class Voice {
  readonly runtime: Runtime
  readonly slot: number
  readonly tween: number
  /** Its frame in the playhead's time. */
  readonly origin: number
  readonly direction: number
  readonly channels: readonly (Channel | undefined)[]
  readonly eids: readonly number[]
  /** By part: what it is in. Undefined for those that it has lost, or never had. */
  readonly blends: (Blend | undefined)[]
  readonly offsets: Offset[] = []
  /** By field: what accumulating repeats add. */
  readonly shifts: number[] | undefined
  /** The batch that plays it while it blends with nothing. */
  solos: Solos | undefined = undefined
  /** Its place there, or else among the voices that blend. −1 once it has been removed. */
  row = -1
  /** Its fade-in stops here, once it is being faded out. */
  ceiling = Infinity

  // As of the last `sample`.
  /** Seconds since its start. */
  time = Number.NaN
  keyTime = Number.NaN
  /** How far its own fades have let it in. */
  presence = Number.NaN
  weight = Number.NaN
  private sampled: Float64Array | undefined = undefined

  constructor(
    head: Playhead,
    readonly node: ClipNode,
    readonly at: number,
    links: Links,
  ) {
    this.runtime = head.runtime
    this.slot = head.slot
    this.tween = head.tween
    this.origin = head.origin
    this.direction = head.direction
    this.channels = links.channels
    this.eids = links.eids
    this.blends = node.playback.keyframes.parts.map(() => undefined)
    this.shifts =
      head.shifter &&
      node.tracks.map(({ field, part }) => {
        head.findShift(field)
        return part.width === 1 ? head.shift : 0
      })
  }

  /** By field. */
  get values(): Float64Array {
    this.sampled ??= new Float64Array(this.channels.length)
    return this.sampled
  }

  get fader(): Fader | undefined {
    return this.runtime.mixer?.voices?.faderOf(this.tween)
  }

  channelsOf({ first, width }: Part): Channel[] {
    return this.channels.slice(first, first + width) as Channel[]
  }

  accessTo({ first }: Pick<Part, 'first'>): Access {
    const access = new Access()
    access.point(this.runtime, this.eids[first])
    return access
  }

  /** Whether it is within a moment of the end that it is heading for. */
  get isEnding(): boolean {
    const left = this.direction > 0 ? this.node.fixedLength - this.time : this.time
    return left <= MOMENT * this.runtime.tweens.speedOf(this.tween)
  }

  /** Finds its time, weight and values at the present instant, or at the playhead if that is its own tween's. */
  sample(head: Playhead | undefined): void {
    const { tweens } = this.runtime
    const { tween } = this
    const { playback } = this.node
    const isOwn = head?.tween === tween
    const present = isOwn
      ? head.time
      : (this.runtime.clockOf(tween).instant - tweens.start(tween)) * tweens.speedOf(tween)
    this.time = (present - this.origin) * this.direction
    this.weigh()
    scratch[0] = this.time
    // The end of a finished loop is the end of a pass, and not the start of the next.
    if (
      isOwn &&
      head.reach === Infinity &&
      playback.mode === Mode.Loop &&
      this.time > MOMENT &&
      this.isAtSeam
    ) {
      scratch[0] = playback.keyframes.duration
    } else playback.toKeyTimes(scratch, 1)
    if (scratch[0] === this.keyTime) return
    this.keyTime = scratch[0]
    this.fill()
  }

  private get isAtSeam(): boolean {
    const passes = this.time / this.node.playback.pass
    return Math.abs(passes - Math.round(passes)) < ROUNDING
  }

  private weigh(): void {
    const { fadeIn, fadeOut, pass } = this.node.playback
    const risen = fadeIn > 0 ? Math.min(this.time / fadeIn, this.ceiling, 1) : 1
    const left = fadeOut > 0 ? Math.min((pass - this.time) / fadeOut, 1) : 1
    this.presence = risen > ROUNDING && left > ROUNDING ? risen * left : 0
    this.weight = this.runtime.arena.words[this.at + Own.Weight]
    this.fader?.scale(this)
    this.weight *= this.presence
  }

  private fill(): void {
    const { values, shifts } = this
    const { keyframes, reference } = this.node.playback
    keyframes.sample(this, values)
    for (let i = 0; shifts && i < shifts.length; i++) values[i] += shifts[i]
    for (let i = 0; reference && i < keyframes.parts.length; i++) {
      const { first, width } = keyframes.parts[i]
      if (width === 1) values[first] -= reference[first]
      else relate(values, reference, first)
    }
  }
}

const turn = /* @__PURE__ */ new Float64Array(4)

/** Replaces a rotation by the one that leads to it from the reference. */
function relate(values: Float64Array, reference: Float64Array, at: number): void {
  for (let i = 0; i < 4; i++) turn[i] = i < 3 ? -reference[at + i] : reference[at + i]
  multiply(turn, 0, values, at)
  values.set(turn, at)
}
