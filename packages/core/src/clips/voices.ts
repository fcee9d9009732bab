import type { Keeper } from '../base/keeper'
import { rescale } from '../control/retime'
import { endChild } from '../engine/families'
import type { Channel } from '../fields/channel'
import { keepChannel } from '../fields/channel'
import { ownChannelOf } from '../fields/member-field'
import { Mixer } from '../mixing/mixer'
import { Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import { type Feature, useFeature } from '../state/features'
import { slotOf } from '../state/handles'
import { type Blend, Change, type Seating } from './blend'
import { land, sharesOf, writeStart } from './ends'
import { Ensembles } from './ensembles'
import type { Fader } from './fader'
import { blendOf, FieldBlend } from './field-blend'
import { followItems, meetAfterSwap } from './follow-items'
import { isOutranked, join, mayJoin, overlay } from './join'
import { leave, withdraw } from './leave'
import { Travellers } from './travellers'
import { Route, type Stage, type Voice } from './voice'
import { Wiring } from './wiring'

const NONE: readonly Voice[] = []

/** One world's clips that are playing. */
export class Voices implements Feature, Stage, Seating {
  readonly bySlot = new Map<number, readonly Voice[]>()
  /** By the slot of the tween. */
  readonly faders = new Map<number, Fader>()
  readonly ensembles: Ensembles
  readonly travellers: Travellers
  readonly changed = new Set<Blend>()
  readonly rewired = new Set<Voice>()
  /** One of each blend space. */
  private readonly leaders = new Set<Voice>()
  readonly reader: Playhead

  constructor(private readonly runtime: Runtime) {
    this.ensembles = new Ensembles(runtime)
    this.travellers = new Travellers(runtime)
    this.reader = new Playhead(runtime)
  }

  of(slot: number): readonly Voice[] {
    return this.bySlot.get(slot) ?? NONE
  }

  find(slot: number, at: number): Voice | undefined {
    return this.of(slot).find((voice) => voice.at === at)
  }

  faderOf(tween: number): Fader | undefined {
    return this.faders.size > 0 ? this.faders.get(tween) : undefined
  }

  /** @param isCue False if the playhead is being placed inside the clip. */
  add(head: Playhead, voice: Voice, isCue: boolean): void {
    const { keyframes, isAdditive } = voice.node.playback
    this.travellers.catchUp(voice.root, head)
    voice.locate(head)
    voice.weigh()
    this.list(voice)
    for (const [part, { first }] of keyframes.parts.entries()) {
      if (isAdditive && voice.wiring.channels[first]) overlay(head, voice, part)
      else if (
        mayJoin(head, voice, part, isCue && !head.untangle) &&
        !(isCue && isOutranked(head, voice, part))
      )
        join(head, voice, part)
    }
    this.travellers.joined(head, voice, isCue)
    writeStart(head, voice)
  }

  /** Takes in a voice that is on no field yet. */
  list(voice: Voice): void {
    const blend = new FieldBlend(this)
    this.bySlot.set(voice.slot, this.of(voice.slot).concat(voice))
    if (voice.node.sync?.leads) this.leaders.add(voice)
    this.travellers.list(voice)
    voice.blend = blend
    blend.voices = [voice]
    blend.outdate(Change.Lineup)
  }

  /** Gives a field of the playhead's entity back to all of its tween's voices that have keys for it. */
  rejoin(head: Playhead, channel: Channel): void {
    const { eid } = head
    for (const voice of this.of(head.slot)) {
      const { keyframes, channels, targets, factors } = voice.wiring
      // The game may have replaced the column while no clip was on it.
      if (!voice.wiring.knows(channel) && channels.includes(channel))
        voice.wiring = new Wiring(keyframes, channels, targets, factors)
      if (voice.node.playback.isAdditive) continue
      head.point(this.runtime, eid)
      let part = voice.partOn(channel.claims, eid)
      if (part < 0 && this.rewired.has(voice))
        part = voice.partOn(ownChannelOf(this.runtime, channel, head).claims, eid)
      if (part >= 0 && voice.routes[part] === Route.None) join(head, voice, part)
    }
  }

  /** The playhead has reached an end of the clip at an address. */
  land(head: Playhead, at: number): void {
    const voice = this.find(head.slot, at)
    if (!voice) return
    this.travellers.catchUp(voice.root, head)
    land(head, voice)
    this.remove(voice, head)
  }

  /** Removes the voice of the clip at an address, and leaves its fields as they are. */
  drop(head: Playhead, at: number): void {
    const voice = this.find(head.slot, at)
    if (voice) this.remove(voice, head)
  }

  /** Takes a slot's additive clips out of their blends, and leaves what they have added in the fields. */
  abandonOffsets(slot: number): void {
    for (const voice of this.of(slot).filter(({ node }) => node.playback.isAdditive)) {
      for (const [part, route] of voice.routes.entries())
        if (route === Route.Blended) voice.routes[part] = Route.None
      blendOf(voice).outdate(Change.Lineup)
    }
  }

  /** Has a slot's voices looked at afresh in the next tick, and if `writes`, written at once. */
  tweenRetimed(slot: number, writes: boolean): void {
    for (const voice of this.of(slot)) {
      if (writes) this.show(voice)
      blendOf(voice).outdate(Change.Timing)
    }
  }

  tweenRescaled(slot: number): void {
    const { runtime } = this
    const fader = this.faders.get(slot)
    if (!fader) return
    const scale = runtime.tweens.scaleOf(slot)
    const alarm = slotOf(runtime.tweens, fader.alarm)
    for (const ramp of [fader.change, fader.fade]) ramp.rescale(scale)
    if (alarm !== 0) rescale(runtime, alarm, scale)
  }

  /** Removes a slot's voices. If `writes`, they first leave their values as of the present instant. */
  tweenReleased(slot: number, writes: boolean): void {
    if (!this.bySlot.has(slot)) return
    if (writes) this.tweenRetimed(slot, true)
    for (const voice of this.of(slot)) this.remove(voice, undefined)
  }

  tweenEnded(slot: number): void {
    const fader = this.faderOf(slot)
    if (!fader) return
    this.faders.delete(slot)
    this.stopAlarm(fader)
  }

  /** Left to itself, one that stands still would never go. */
  stopAlarm({ alarm }: Fader): void {
    const slot = slotOf(this.runtime.tweens, alarm)
    if (slot !== 0) endChild(this.runtime, slot)
  }

  keep(keeper: Keeper): void {
    keeper.keep(this)
    for (const voice of [...this.bySlot.values()].flat()) {
      keeper.keep(voice)
      keeper.keep(voice.blend)
      for (const offset of voice.offsets?.values() ?? []) keeper.keep(offset)
    }
    for (const wiring of new Set([...this.bySlot.values()].flat().map((voice) => voice.wiring)))
      for (const channel of wiring.channels) if (channel) keepChannel(keeper, channel)
    for (const fader of this.faders.values())
      for (const part of [fader, fader.change, fader.fade]) keeper.keep(part)
    this.ensembles.keep(keeper)
    this.travellers.keep(keeper)
  }

  trim(): void {
    this.ensembles.trim()
  }

  beforeTick(): void {
    this.followSwaps()
    if (this.leaders.size > 0) this.runtime.perform(this.followPoints)
  }

  followSwaps(): void {
    if (this.rewired.size > 0) this.runtime.perform(this.followArrays)
  }

  objectSwapped(channel: Channel, eid: number): void {
    meetAfterSwap(this.runtime, channel, eid)
  }

  afterRows(): void {
    if (this.leaders.size > 0) this.leaders.forEach(this.makeEvents)
    useFeature(this.runtime, Mixer).noteRows()
    if (this.changed.size > 0) this.changed.forEach(this.seat)
    this.travellers.tick()
    this.ensembles.tick()
  }

  private readonly followArrays = (): void => this.rewired.forEach(this.followArray)

  private readonly followArray = (voice: Voice): void => {
    try {
      if (!this.runtime.isVoid(voice.slot, voice.root)) followItems(voice)
    } catch (error) {
      voice.fail(error)
    }
  }

  private readonly followPoints = (): void => this.leaders.forEach(this.followPoint)

  private readonly followPoint = (voice: Voice): void => {
    try {
      if (!this.runtime.isVoid(voice.slot, voice.root)) voice.node.sync?.beforeTick(voice)
    } catch (error) {
      voice.fail(error)
    }
  }

  private readonly makeEvents = (voice: Voice): void => {
    try {
      voice.node.sync?.catchUp(voice)
    } catch (error) {
      voice.fail(error)
    }
  }

  /** If memory is short, it misses this tick. */
  private readonly seat = (blend: Blend): void => {
    try {
      blend.seat()
    } catch (error) {
      this.runtime.errors.push(error)
    }
  }

  private show(voice: Voice): void {
    try {
      if (!this.runtime.isVoid(voice.slot, voice.root)) blendOf(voice).show(voice, undefined)
    } catch (error) {
      voice.fail(error)
    }
  }

  private remove(voice: Voice, head: Playhead | undefined): void {
    const blend = blendOf(voice)
    this.travellers.catchUp(voice.root, head)
    if (voice.travel) this.travellers.unlist(voice)
    this.rewired.delete(voice)
    if (this.leaders.delete(voice) && this.runtime.stale) this.makeEvents(voice)
    if (voice.node.playback.isAdditive) withdraw(blend, voice, head)
    else for (const [, shares] of sharesOf(voice)) leave(blend, shares, (other) => other === voice, head)
    blend.voices = blend.voices.filter((other) => other !== voice)
    blend.outdate(voice.node.playback.isAdditive ? Change.Lineup : Change.Losses)
    const others = this.of(voice.slot).filter((other) => other !== voice)
    if (others.length > 0) this.bySlot.set(voice.slot, others)
    else this.bySlot.delete(voice.slot)
  }
}

export function voicesOf(runtime: Runtime): Voices {
  return useFeature(runtime, Voices)
}
