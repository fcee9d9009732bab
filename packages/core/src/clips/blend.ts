import type { Access, Channel } from '../fields/channel'
import { normalize, opposes } from '../math/quaternion'
import { mixerOf } from '../mixing/mixer'
import { lose } from '../tweens/ownership'
import type { Playhead } from '../tweens/playhead'
import { State } from '../tweens/status'
import type { Runtime } from '../world/runtime'
import type { Voice } from './voice'

/** One part of one voice. */
export interface Share {
  readonly voice: Voice
  readonly part: number
  /** The place of the part's first value among the voice's. */
  readonly first: number
}

/** The result of `Blend.resolve`. */
export const blended = /* @__PURE__ */ new Float64Array(4)

/** The clips on one number or one rotation of an entity. Towards steps they are one writer. */
export class Blend {
  /** The highest priority first, and then by clip. */
  shares: readonly Share[] = []

  /** @param rest What gets the weight that the clips leave. */
  constructor(
    private readonly runtime: Runtime,
    readonly channels: readonly Channel[],
    private readonly access: Access,
    readonly rest: Float64Array,
  ) {
    for (const { claims } of channels) mixerOf(runtime).sharingOf(claims).blends.set(access.index, this)
  }

  add(share: Share): void {
    for (const { voice } of this.shares) this.runtime.mixer?.voices?.unsolo(voice)
    this.shares = [...this.shares, share].sort(({ voice: { node: a } }, { voice: { node: b } }) => {
      return b.playback.priority - a.playback.priority || a.playback.keyframes.id - b.playback.keyframes.id
    })
    share.voice.blends[share.part] = this
  }

  /** Takes out the shares that `leaves` is true of, and returns them. */
  remove(leaves: (share: Share) => boolean): Share[] {
    const gone = this.shares.filter(leaves)
    if (gone.length === 0) return gone
    this.shares = this.shares.filter((share) => !gone.includes(share))
    for (const { voice, part } of gone) {
      this.runtime.mixer?.voices?.unsolo(voice)
      voice.blends[part] = undefined
    }
    for (const { claims } of this.shares.length === 0 ? this.channels : []) {
      const { sharing } = claims
      sharing?.blends.delete(this.access.index)
      sharing?.cellAt(this.access.index)
      claims.sharing?.detachIfUnused()
    }
    return gone
  }

  /** Brings `head.value` up to the present instant. A field that is up to date is believed, as it is under a row. */
  read(head: Playhead, { claims }: Channel): void {
    if (!this.runtime.stale && this.shares.every(({ voice }) => voice.tween !== head.tween)) return
    this.sample(head)
    this.resolve()
    head.value = blended[this.channels.findIndex((channel) => channel.claims === claims)]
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
      if (runtime.tweens.state(voice.slot) === State.Displaced) runtime.mixer?.end(voice.slot, false)
    }
    for (const [i, { claims }] of channels.entries()) claims.mark = marks[i]
  }

  takeBack(slot: number): boolean {
    this.remove(({ voice }) => voice.slot === slot)
    return this.shares.length === 0
  }

  sample(head: Playhead | undefined): void {
    for (const { voice } of this.shares) this.runtime.mixer?.voices?.sample(voice, head)
  }

  /** Blends the voices as they were last sampled, and writes the fields. */
  write(writer: Access = this.access): void {
    const { channels, runtime } = this
    this.resolve()
    writer.point(runtime, this.access.eid)
    for (let i = 0; i < channels.length; i++) {
      if (!Number.isFinite(blended[i]) || runtime.isVoid(this.shares[0].voice.slot, writer.eid)) return
      writer.value = blended[i]
      const sharing = channels[i].claims.sharing ?? channels[i]
      sharing.write(writer, channels[i])
    }
  }

  /** Each priority takes the weighted mean of its clips, for min(1, Σw) of what the higher ones leave. */
  private resolve(): void {
    const { shares, rest } = this
    const width = rest.length
    let left = 1
    let lead: Share | undefined
    for (let i = 0; i < width; i++) blended[i] = 0
    for (let next = 0; next < shares.length && left > 0; ) {
      const { priority } = shares[next].voice.node.playback
      let end = next
      let sum = 0
      for (; end < shares.length && shares[end].voice.node.playback.priority === priority; end++) {
        sum += shares[end].voice.weight
      }
      for (; next < end; next++) {
        const { voice, first } = shares[next]
        if (!(voice.weight > 0)) continue
        const { values } = voice
        lead ??= shares[next]
        let factor = (left * voice.weight) / Math.max(sum, 1)
        if (width === 4 && opposes(values, first, lead.voice.values, lead.first)) factor = -factor
        for (let i = 0; i < width; i++) blended[i] += factor * values[first + i]
      }
      left *= Math.max(1 - sum, 0)
    }
    if (width === 4 && lead && opposes(rest, 0, lead.voice.values, lead.first)) left = -left
    for (let i = 0; i < width; i++) blended[i] += left * rest[i]
    if (width === 4 && lead) normalize(blended, 0)
  }
}
