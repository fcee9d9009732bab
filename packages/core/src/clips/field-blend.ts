// A blend as steps and offsets meet it on its fields: one writer, which can be read and evicted.
import { lose } from '../engine/ownership'
import type { Channel } from '../fields/channel'
import type { Claims } from '../fields/claims'
import { type Blending, sharedOf } from '../mixing/shared-field'
import type { Playhead } from '../runtime/playhead'
import { State } from '../state/status'
import { Blend, Change, type Share } from './blend'
import type { Blender } from './blender'
import { isBase, leave } from './leave'
import type { Output } from './lineup'
import { Purpose } from './sampler'
import type { Voice } from './voice'
import { playOutput } from './write-output'

export class FieldBlend extends Blend implements Blending {
  slotsOn(claims: Claims, index: number): number[] {
    const { entityTweens } = this.voices[0].runtime
    return this.sharesOn(claims, claims.isCommon ? 0 : entityTweens.id(index))
      .filter(isBase)
      .map(({ voice }) => voice.slot)
  }

  isRotation({ eid }: Playhead, { claims }: Channel): boolean {
    const [{ voice, part }] = this.sharesOn(claims, eid)
    return voice.wiring.keyframes.parts[part].width === 4
  }

  cellChanged(): void {
    this.outdate(Change.Lineup)
  }

  peek(head: Playhead, channel: Channel): number {
    const [blender, , lane] = this.look(head, channel)
    return blender.values[lane]
  }

  /** A field that is up to date is believed, as it is under a row. */
  read(head: Playhead, channel: Channel): void {
    const { runtime } = head
    const [blender, output, lane] = this.look(head, channel)
    const { sampler, values } = blender
    const isOwn = output.terms.some((term) => sampler.voiceOf(term, 0).tween === head.tween)
    const present = values[lane]
    if (output.offsets.length > 0) blender.recall(output)
    if (runtime.stale || isOwn || Number.isNaN(values[lane])) head.value = present
    else if (output.offsets.length > 0) head.value = values[lane]
    for (const term of output.terms) sampler.seekEnd(term)
    blender.blend(output)
    runtime.mix.goal = values[lane]
  }

  /** A step is taking a field, and with it the rest of a rotation. */
  evict(head: Playhead, claims: Claims, mark: number): void {
    const { runtime, index } = head
    const shares = this.sharesOn(claims, head.eid)
    const [{ voice: first, part }] = shares
    const channels = first.wiring.channelsOf(first.wiring.keyframes.parts[part])
    this.seating.travellers.catchUp(first.root, head)
    if (runtime.stale && channels.length > 1)
      playOutput(runtime, this.open(Purpose.Show, head, Change.Losses), this.outputOf(shares[0]))
    const marks = channels.map((channel) => channel.claims.mark)
    for (const channel of channels) channel.claims.mark = mark
    leave(this, shares, () => true, head)
    for (const { voice } of shares.filter(isBase)) {
      const isLosing =
        voice.slot !== head.slot &&
        voice.slot !== head.tween &&
        runtime.tweens.state(voice.slot) === State.Playing
      if (isLosing) lose(head, voice.slot, index, channels, mark)
      if (runtime.tweens.state(voice.slot) !== State.Displaced) continue
      runtime.hooks.tweenReleased(voice.slot, false)
      runtime.hooks.tweenEnded(voice.slot)
    }
    for (const [i, channel] of channels.entries()) channel.claims.mark = marks[i]
  }

  takeBack(head: Playhead, claims: Claims): boolean {
    leave(this, this.sharesOn(claims, head.eid), ({ slot }) => slot === head.slot, head)
    return !sharedOf(claims)?.blends.has(head.index)
  }

  /** Blends the output that a field of the playhead's entity is in, and gives the field's place there. */
  private look(head: Playhead, { claims }: Channel): [Blender, Output, number] {
    const [share] = this.sharesOn(claims, head.eid)
    const blender = this.open(Purpose.Look, head, Change.Losses)
    const output = this.outputOf(share)
    blender.blend(output)
    return [blender, output, output.channels.findIndex((channel) => channel.claims === claims)]
  }
}

export function blendOf({ blend }: Voice): FieldBlend {
  return blend as FieldBlend
}

/** The parts that blend on a field of the accessed entity, by rank. */
export function sharesAt(claims: Claims, { eid, index }: Playhead): Share[] {
  return (sharedOf(claims)?.blends.get(index) as FieldBlend | undefined)?.sharesOn(claims, eid) ?? []
}
