import type { Keeper } from '../base/keeper'
import { rescale } from '../control/retime'
import { endChild, failLater } from '../engine/end'
import type { Channel } from '../fields/channel'
import { Mixer } from '../mixing/mixer'
import { Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import type { Feature } from '../state/features'
import { slotOf } from '../state/handles'
import { Ensemble } from './ensemble'
import type { Fader } from './fader'
import { join, land, mayJoin, writeStart } from './join'
import { gather, Lineup } from './lineup'
import { Offset } from './offset'
import type { Stage, Voice } from './voice'

const NONE: readonly Voice[] = []

/** One world's clips that are playing. */
export class Voices implements Feature, Stage {
  readonly bySlot = new Map<number, readonly Voice[]>()
  /** By the slot of the tween. */
  readonly faders = new Map<number, Fader>()
  /** Those that go through their blends. */
  readonly blending: Voice[] = []
  /** The rest. */
  readonly ensembles: Ensemble[] = []
  private readonly byKeys = new Map<string, readonly Ensemble[]>()

  /** One of each blend space. */
  private readonly leaders = new Set<Voice>()
  readonly reader: Playhead

  constructor(private readonly runtime: Runtime) {
    this.reader = new Playhead(runtime)
  }

  of(slot: number): readonly Voice[] {
    return this.bySlot.get(slot) ?? NONE
  }

  faderOf(tween: number): Fader | undefined {
    return this.faders.size > 0 ? this.faders.get(tween) : undefined
  }

  /** @param isCue False if the playhead is being placed inside the clip. */
  add(head: Playhead, voice: Voice, isCue: boolean): void {
    const { playback } = voice.node
    voice.sample(head)
    this.list(voice)
    for (const [place, part] of playback.keyframes.parts.entries()) {
      if (playback.isAdditive && voice.channels[part.first]) voice.offsets.push(new Offset(head, voice, part))
      else if (mayJoin(head, voice, place, isCue && !head.untangle)) join(head, voice, place)
    }
    writeStart(head, voice)
    this.showOffsets(voice)
  }

  /** Takes in a voice that is in no blend yet. */
  list(voice: Voice): void {
    this.bySlot.set(voice.slot, this.of(voice.slot).concat(voice))
    if (voice.node.sync?.leads) this.leaders.add(voice)
    voice.row = this.blending.push(voice) - 1
  }

  /** Gives a field of the playhead's entity back to all of its tween's voices that have keys for it. */
  rejoin(head: Playhead, { claims }: Channel): void {
    const { eid } = head
    for (const voice of this.of(head.slot)) {
      const place = voice.channels.findIndex(
        (channel, i) => channel?.claims === claims && voice.eids[i] === eid,
      )
      const part = place < 0 || voice.node.playback.isAdditive ? -1 : voice.node.tracks[place].place
      if (part >= 0 && !voice.blends[part]) join(head, voice, part)
    }
  }

  /** The playhead has reached an end of the clip at an address. */
  land(head: Playhead, at: number): void {
    const voice = this.find(head.slot, at)
    if (!voice) return
    land(head, voice)
    this.remove(voice)
  }

  /** Removes the voice of the clip at an address, and leaves its fields as they are. */
  drop(slot: number, at: number): void {
    const voice = this.find(slot, at)
    if (voice) this.remove(voice)
  }

  /** Has a slot's voices looked at afresh in the next tick, and if `writes`, written at once. */
  tweenRetimed(slot: number, writes: boolean): void {
    for (const voice of this.of(slot)) {
      this.disband(voice)
      if (!writes) continue
      this.sample(voice, undefined)
      for (const blend of voice.blends) blend?.sample(undefined)
      this.write(voice, true)
      this.showOffsets(voice)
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
    for (const voice of this.of(slot)) this.remove(voice)
  }

  tweenEnded(slot: number): void {
    const fader = this.faders.size > 0 ? this.faders.get(slot) : undefined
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
    for (const voices of this.bySlot.values()) for (const voice of voices) keeper.keep(voice)
    for (const fader of this.faders.values())
      for (const part of [fader, fader.change, fader.fade]) keeper.keep(part)
    for (const ensemble of this.ensembles) {
      for (const part of [ensemble, ...ensemble.players, ...ensemble.targets]) keeper.keep(part)
    }
  }

  sample(voice: Voice, head: Playhead | undefined): void {
    try {
      voice.sample(head)
    } catch (error) {
      voice.mute()
      this.fail(voice, error)
    }
  }

  disband({ ensemble, row }: Voice): void {
    for (const voice of ensemble?.remove(row) ?? NONE) voice.row = this.blending.push(voice) - 1
  }

  beforeTick(): void {
    if (this.leaders.size > 0) this.runtime.perform(this.followPoints)
  }

  private readonly followPoints = (): void => this.leaders.forEach(this.followPoint)

  private readonly followPoint = (voice: Voice): void => {
    const { runtime } = this
    try {
      if (!runtime.isVoid(voice.slot, voice.root)) voice.node.sync?.beforeTick(voice)
    } catch (error) {
      this.fail(voice, error)
    }
  }

  private readonly makeEvents = (voice: Voice): void => {
    try {
      voice.node.sync?.catchUp(voice)
    } catch (error) {
      this.fail(voice, error)
    }
  }

  afterRows(): void {
    const { blending, runtime } = this
    if (this.leaders.size > 0) this.leaders.forEach(this.makeEvents)
    runtime.features.use(Mixer).noteRows()
    this.runEnsembles()
    for (let i = 0; i < blending.length; i++) {
      const voice = blending[i]
      const weight = voice.values[voice.channels.length]
      this.sample(voice, undefined)
      voice.isDirty ||= voice.weight !== weight || runtime.clockOf(voice.tween).pace > 0
    }
    for (let i = 0; i < blending.length; i++) this.write(blending[i], false)
    for (let i = 0; i < blending.length; i++) blending[i].isDirty = false
    if (runtime.deferred.length === 0) this.formEnsembles()
  }

  private runEnsembles(): void {
    const { ensembles, byKeys } = this
    let kept = 0
    for (let i = 0; i < ensembles.length; i++) {
      const ensemble = ensembles[i]
      if (!ensemble.run()) while (ensemble.count > 0) this.disband(ensemble.players[0].voices[0])
      if (ensemble.count > 0) ensembles[kept++] = ensemble
      else {
        const { key } = ensemble.lineup
        const others = byKeys.get(key)?.filter((other) => other !== ensemble) ?? []
        if (others.length > 0) byKeys.set(key, others)
        else byKeys.delete(key)
      }
    }
    if (kept < ensembles.length) ensembles.length = kept
  }

  /** @param may Whether a voice may go into one. By default, all may. */
  formEnsembles(may?: (voice: Voice) => boolean): void {
    const { blending } = this
    let kept = 0
    for (let i = 0; i < blending.length; i++) {
      const voice = blending[i]
      const voices = voice.ensemble || may?.(voice) === false ? undefined : gather(voice)
      if (voices) this.enrol(voices)
      if (voice.ensemble) continue
      voice.row = kept
      blending[kept++] = voice
    }
    if (kept < blending.length) blending.length = kept
  }

  /** If memory is short, they go on through their blends. */
  private enrol(voices: readonly Voice[]): void {
    try {
      this.ensembleFor(new Lineup(voices)).add(voices)
    } catch (error) {
      this.runtime.errors.push(error)
    }
  }

  private ensembleFor(lineup: Lineup): Ensemble {
    const alike = this.byKeys.get(lineup.key) ?? []
    const known = alike.find((ensemble) => ensemble.isCurrent && ensemble.lineup.equals(lineup))
    if (known) return known
    const ensemble = new Ensemble(lineup)
    this.ensembles.push(ensemble)
    this.byKeys.set(lineup.key, [...alike, ensemble])
    return ensemble
  }

  /** @param all False if each blend is to be written by one of its voices alone. */
  private write(voice: Voice, all: boolean): void {
    const { blends } = voice
    try {
      for (let i = 0; i < blends.length; i++) if (all || blends[i]?.mover === voice) blends[i]?.write()
    } catch (error) {
      this.fail(voice, error)
    }
  }

  private showOffsets(voice: Voice): void {
    if (!this.runtime.stale) for (const { cell } of voice.offsets) cell.show()
  }

  find(slot: number, at: number): Voice | undefined {
    return this.of(slot).find((voice) => voice.at === at)
  }

  private remove(voice: Voice): void {
    if (this.leaders.delete(voice) && this.runtime.stale) this.makeEvents(voice)
    this.disband(voice)
    for (const blend of voice.blends) blend?.remove((share) => share.voice === voice)
    for (const offset of voice.offsets) offset.cell.remove(offset)
    this.unlist(voice)
    const others = this.of(voice.slot).filter((other) => other !== voice)
    if (others.length > 0) this.bySlot.set(voice.slot, others)
    else this.bySlot.delete(voice.slot)
  }

  private unlist(voice: Voice): void {
    const last = this.blending.pop() as Voice
    if (last !== voice) this.blending[voice.row] = last
    last.row = voice.row
  }

  private fail({ tween }: Voice, error: unknown): void {
    failLater(this.runtime, tween, error)
  }
}

export function voicesOf(runtime: Runtime): Voices {
  return runtime.features.use(Voices)
}
