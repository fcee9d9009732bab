// Root motion: each entity is moved by the strides of its clips, in every tick and before their blend changes.

import type { Keeper } from '../base/keeper'
import type { Access } from '../fields/access'
import type { Field } from '../fields/field'
import { type Drift, type SharedField, share } from '../mixing/shared-field'
import { Rigs } from '../rigs/rigs'
import { transformFields } from '../rigs/transforms'
import { NO_FIELDS } from '../runtime/action-node'
import { Placing, type Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import { useFeature } from '../state/features'
import type { Blend } from './blend'
import type { Lineup, Output, Term } from './lineup'
import { Own } from './own-words'
import type { Travel } from './root-motion'
import { StrideTaker } from './stride-taker'
import { Strides } from './strides'
import { Route, type Voice } from './voice'

export class Travellers implements Drift {
  /** The voices with root motion, by the entity that they move. */
  private readonly byRoot = new Map<number, readonly Voice[]>()
  /** The fields of each such entity. A step that starts or ends on one has the entity brought up to that instant. */
  private readonly fields = new Map<number, readonly SharedField[]>()
  private readonly taker: StrideTaker
  private readonly strides: Strides

  constructor(private readonly runtime: Runtime) {
    this.strides = new Strides(runtime)
    this.taker = new StrideTaker(runtime)
  }

  keep(keeper: Keeper): void {
    keeper.keep(this)
  }

  list(voice: Voice): void {
    const { runtime } = this
    const { root, travel } = voice
    if (!travel) return
    this.byRoot.set(root, [...(this.byRoot.get(root) ?? []), voice])
    if (this.fields.has(root)) return
    const shared = this.fieldsOf(root).flatMap((field) =>
      field ? share(runtime, field.channel(runtime, voice.reader())) : [],
    )
    for (const field of shared) field.addDrift(this)
    this.fields.set(root, shared)
  }

  unlist(voice: Voice): void {
    const { root } = voice
    const others = this.byRoot.get(root)?.filter((other) => other !== voice) ?? []
    if (others.length > 0) {
      this.byRoot.set(root, others)
      return
    }
    for (const field of this.fields.get(root) ?? []) field.removeDrift()
    this.byRoot.delete(root)
    this.fields.delete(root)
  }

  bringUpToDate(writer: Access): void {
    const { head, stale } = this.runtime
    if (writer === head) this.catchUp(head.eid, head)
    else if (stale && writer !== this.taker) this.catchUp(writer.eid, undefined)
  }

  /** A voice has joined its blend. One that was put in the middle makes up the way once its fellows are there too. */
  joined(head: Playhead, voice: Voice, isCue: boolean): void {
    const { runtime } = this
    if (!this.byRoot.has(voice.root)) return
    const setsOut = isCue || head.isRehearsing
    for (const other of (voice.blend as Blend).voices) {
      const word = other.at + Own.Travelled
      if (!(other === voice ? setsOut : setsOut && !other.travel) && !Number.isNaN(head.words[word])) continue
      other.locate(head)
      head.words[word] = other.time
    }
    if (setsOut) return
    voice.isPlaced = true
    runtime.deferred.push(() => this.catchUp(voice.root, undefined))
  }

  tick(): void {
    if (this.byRoot.size > 0) this.byRoot.forEach(this.moveNow)
  }

  /** Brings an entity up to the present instant, or for the voices of its tween, to the playhead. It does not throw. */
  catchUp(root: number, head: Playhead | undefined): void {
    const voices = this.byRoot.size > 0 ? this.byRoot.get(root) : undefined
    if (voices && !head?.isRehearsing && (head?.placing ?? Placing.None) === Placing.None)
      this.move(voices, head)
  }

  private readonly moveNow = (voices: readonly Voice[]): void => this.move(voices, undefined)

  private move(travellers: readonly Voice[], head: Playhead | undefined): void {
    const { runtime, strides, taker } = this
    let done: readonly Term[] | undefined
    let seated: Blend | undefined
    let lineup!: Lineup
    for (let i = 0; i < travellers.length; i++) {
      const voice = travellers[i]
      const { travel, slot, root } = voice
      if (!travel || runtime.isVoid(slot, root)) continue
      try {
        const blend = voice.blend as Blend
        if (blend !== seated) lineup = blend.seat().lineup
        seated = blend
        const terms = termsOf(voice, travel, lineup)
        if (!terms || terms === done) continue
        done = terms
        if (!this.locate(terms, blend.voices, head)) continue
        taker.read(root, this.fieldsOf(root), travel.track.up)
        strides.add(terms, blend.voices, taker)
        for (let t = 0; t < terms.length; t++) {
          const { at, time } = blend.voices[terms[t].player]
          runtime.arena.words[at + Own.Travelled] = time
        }
        if (!runtime.isVoid(slot, root)) taker.write()
      } catch (error) {
        voice.fail(error)
      }
    }
    taker.forget()
  }

  /** Finds the voices' times, and how long they took to get there. False if none has moved. */
  private locate(terms: readonly Term[], voices: readonly Voice[], head: Playhead | undefined): boolean {
    const { runtime, strides } = this
    const { words } = runtime.arena
    let hasMoved = false
    strides.seconds = 0
    for (let t = 0; t < terms.length; t++) {
      const voice = voices[terms[t].player]
      const { tween, at, isPlaced } = voice
      voice.locate(head)
      voice.isPlaced = false
      if (Number.isNaN(words[at + Own.Travelled])) words[at + Own.Travelled] = voice.time
      const ahead = (voice.time - words[at + Own.Travelled]) * voice.direction
      // After a jump, the playhead has taken it further than its clock says.
      if (ahead < 0 && !isPlaced) voice.time = words[at + Own.Travelled]
      else hasMoved ||= ahead !== 0
      const rate = runtime.tweens.speedOf(tween) * runtime.clockOf(tween).pace
      if (runtime.stale && rate > 0 && !isPlaced && !(head?.isJumping && head.tween === tween))
        strides.seconds = Math.max(strides.seconds, ahead / rate)
    }
    return hasMoved
  }

  /** Those of an entity's own transform. It has none once its rig is gone. */
  private fieldsOf(root: number): readonly (Field | undefined)[] {
    const rig = useFeature(this.runtime, Rigs).of(root)
    return rig ? transformFields(rig.components) : NO_FIELDS
  }
}

/** The clips that share the bone with a voice. Some may only move it or only turn it, so its busiest part counts. */
function termsOf(voice: Voice, { parts }: Travel, { players }: Lineup): readonly Term[] | undefined {
  let most: readonly Term[] | undefined
  for (let k = 0; k < parts.length; k++) {
    if (parts[k] < 0 || voice.routes[parts[k]] !== Route.Blended) continue
    const { terms } = players[voice.player].outputOf[parts[k]] as Output
    if (!most || terms.length > most.length) most = terms
  }
  return most
}
