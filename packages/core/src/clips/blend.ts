import { lose } from '../engine/ownership'
import type { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import type { Claims } from '../fields/claims'
import { type Blending, share, sharedOf } from '../mixing/shared-field'
import type { Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import { State } from '../state/status'
import { factors, mixTerms, type Strip, type Term, weighTerms } from './mix-terms'
import { addEntry, newSides, removeEntry, type Sides, untangle } from './sides'
import { byRank, type Voice } from './voice'

/** One part of one voice. */
export interface Share extends Term {
  readonly voice: Voice
  readonly part: number
}

/** The result of `Blend.resolve`. */
export const blended = /* @__PURE__ */ new Float64Array(4)

const spareSides: Sides = []

/** The voices on one number or one rotation of an entity. */
export class Blend implements Blending {
  /** The highest priority first, and then by clip. */
  shares: readonly Share[] = []
  /** For a rotation. */
  readonly sides: Sides | undefined

  /** @param rest What gets the weight that the clips leave. */
  constructor(
    private readonly runtime: Runtime,
    readonly channels: readonly Channel[],
    readonly access: Access,
    public rest: Strip,
  ) {
    this.sides = channels.length === 4 ? newSides() : undefined
    for (const channel of channels) share(runtime, channel).blends.set(access.index, this)
  }

  get slots(): number[] {
    return this.shares.map(({ voice }) => voice.slot)
  }

  unbatch(): void {
    for (const { voice } of this.shares) voice.stage.disband(voice)
  }

  add(voice: Voice, part: number): void {
    const { values, node, channels } = voice
    const { keyframes, priority } = node.playback
    const added = {
      values,
      at: keyframes.parts[part].first,
      stride: 0,
      weightAt: channels.length,
      factor: voice.factors[keyframes.parts[part].first],
      priority,
      voice,
      part,
    }
    voice.stage.disband(voice)
    this.unbatch()
    this.shares = this.shares.concat(added).sort((a, b) => byRank(a.voice, b.voice))
    if (this.sides) addEntry(this.sides, this.shares.indexOf(added))
    voice.blends[part] = this
  }

  /** Some clips leave their poses in the rest value, as they and it were last blended. */
  private restOn(heirs: readonly Share[]): void {
    const { shares, channels } = this
    const values = new Float64Array(channels.length)
    let sum = 0
    weighTerms(shares, 1)
    for (let t = 0; t <= shares.length; t++) {
      if (t < shares.length && !heirs.includes(shares[t])) factors[t] = 0
      sum += factors[t]
    }
    if (sum === 0) return
    for (let t = 0; t <= shares.length; t++) factors[t] /= sum
    mixTerms(shares, this.rest, channels.length, 1, values)
    this.rest = { values, at: 0, stride: 0 }
  }

  /**
   * Takes out the shares that `leaves` is true of, and returns them.
   * @param hasEnded Then one that is being faded out leaves its pose, for the weight that the incoming one has yet to take.
   */
  remove(leaves: (share: Share) => boolean, hasEnded = false): Share[] {
    const gone = this.shares.filter(leaves)
    if (gone.length === 0) return gone
    const heirs = gone.filter(({ voice }) => hasEnded && voice.fader?.fades)
    if (heirs.length > 0) this.restOn(heirs)
    for (let t = this.shares.length - 1; this.sides && t >= 0; t--) {
      if (gone.includes(this.shares[t])) removeEntry(this.sides, t, heirs.includes(this.shares[t]))
    }
    this.shares = this.shares.filter((share) => !gone.includes(share))
    for (const { voice } of this.shares) voice.isDirty = true
    for (const { voice, part } of gone) {
      voice.stage.disband(voice)
      voice.blends[part] = undefined
    }
    for (const { claims } of this.shares.length === 0 ? this.channels : []) {
      const sharing = sharedOf(claims)
      sharing?.blends.delete(this.access.index)
      sharing?.cellAt(this.access.index)
      sharedOf(claims)?.detachIfUnused()
    }
    return gone
  }

  peek(head: Playhead | undefined, { claims }: Channel): number {
    this.sample(head)
    this.resolve(false)
    return blended[this.channels.findIndex((channel) => channel.claims === claims)]
  }

  /** A field that is up to date is believed, as it is under a row. */
  read(head: Playhead, channel: Channel): void {
    const present = this.peek(head, channel)
    if (this.runtime.stale || this.shares.some(({ voice }) => voice.tween === head.tween))
      head.value = present
    for (const { voice } of this.shares) voice.sampleEnd()
    this.resolve(false)
    this.runtime.mix.goal = blended[this.channels.findIndex(({ claims }) => claims === channel.claims)]
  }

  /** The first of its voices that has moved in this tick. That one writes it. */
  get mover(): Voice | undefined {
    for (let i = 0; i < this.shares.length; i++) if (this.shares[i].voice.isDirty) return this.shares[i].voice
    return undefined
  }

  /** A step is taking a field, and with it the rest of a rotation. */
  evict(head: Playhead, mark: number): void {
    const { runtime, channels } = this
    if (runtime.stale && channels.length > 1) {
      this.sample(head)
      this.write()
    }
    const marks = channels.map(({ claims }) => claims.mark)
    for (const { claims } of channels) claims.mark = mark
    for (const { voice } of this.remove(() => true)) {
      const isLosing = voice.slot !== head.slot && runtime.tweens.state(voice.slot) === State.Playing
      if (isLosing) lose(runtime, voice.slot, head.index, channels, mark)
      if (runtime.tweens.state(voice.slot) !== State.Displaced) continue
      runtime.hooks.tweenReleased(voice.slot, false)
      runtime.hooks.tweenEnded(voice.slot)
    }
    for (const [i, { claims }] of channels.entries()) claims.mark = marks[i]
  }

  takeBack(slot: number): boolean {
    this.remove(({ voice }) => voice.slot === slot)
    return this.shares.length === 0
  }

  sample(head: Playhead | undefined): void {
    for (const { voice } of this.shares) voice.stage.sample(voice, head)
  }

  /** Blends the voices as they were last sampled, and writes the fields. */
  write(writer: Access = this.access): void {
    const { channels, runtime } = this
    this.resolve(true)
    writer.point(runtime, this.access.eid)
    for (let i = 0; i < channels.length; i++) {
      if (!Number.isFinite(blended[i]) || runtime.isVoid(this.shares[0].voice.slot, writer.eid)) return
      writer.value = blended[i]
      channels[i].writeBase(writer)
    }
  }

  /** @param isShown False for a mere look, which must leave no trace. */
  private resolve(isShown: boolean): void {
    const { shares, rest, sides } = this
    weighTerms(shares, 1)
    mixTerms(shares, rest, this.channels.length, 1, blended)
    if (!sides) return
    for (let i = 0; !isShown && i < sides.length; i++) spareSides[i] = sides[i]
    untangle(shares, rest, factors, 0, 1, isShown ? sides : spareSides, blended)
  }
}

/** The blend on a field of an entity, if it has one. */
export function blendAt(claims: Claims, index: number): Blend | undefined {
  return sharedOf(claims)?.blends.get(index) as Blend | undefined
}
