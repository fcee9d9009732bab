// Root motion: each entity is moved by the strides of its clips, in every tick and before their blend changes.

import type { Keeper } from '../base/keeper'
import { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import type { Field } from '../fields/field'
import { rotate } from '../math/affine'
import { multiply, normalize } from '../math/quaternion'
import { type Drift, type SharedField, share, sharedOf } from '../mixing/shared-field'
import { Rigs } from '../rigs/rigs'
import { IDENTITY, Transform, transformFields } from '../rigs/transforms'
import { NO_FIELDS } from '../runtime/action-node'
import { Placing, type Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import type { Blend } from './blend'
import type { Lineup, Output, Term } from './lineup'
import { Own } from './own-words'
import type { Travel } from './root-motion'
import { Strides } from './strides'
import { Route, type Voice } from './voice'

type Fields = readonly (Field | undefined)[]

const access = /* @__PURE__ */ new Access()
const channels: (Channel | undefined)[] = []
const transform = /* @__PURE__ */ new Float64Array(Transform.Scale)
const move = /* @__PURE__ */ new Float64Array(4)

export class Travellers implements Drift {
  /** The voices with root motion, by the entity that they move. */
  private readonly byRoot = new Map<number, readonly Voice[]>()
  /** The fields that they move. A step that starts or ends on one has its entity brought up to that instant. */
  private readonly fields = new Set<SharedField>()
  private readonly strides: Strides

  constructor(private readonly runtime: Runtime) {
    this.strides = new Strides(runtime)
  }

  keep(keeper: Keeper): void {
    keeper.keep(this)
  }

  list(voice: Voice): void {
    if (!voice.travel) return
    this.byRoot.set(voice.root, [...(this.byRoot.get(voice.root) ?? []), voice])
    access.point(this.runtime, voice.root)
    for (const each of this.fieldsOf(voice.root).slice(0, Transform.Scale)) {
      const channel = each?.channel(this.runtime, access)
      if (!channel) continue
      const field = share(this.runtime, channel)
      field.drift = this
      this.fields.add(field)
    }
  }

  unlist(voice: Voice): void {
    const others = this.byRoot.get(voice.root)?.filter((other) => other !== voice) ?? []
    if (others.length > 0) this.byRoot.set(voice.root, others)
    else this.byRoot.delete(voice.root)
    if (this.byRoot.size > 0) return
    for (const field of this.fields) {
      field.drift = undefined
      field.detachIfUnused()
    }
    this.fields.clear()
  }

  before(writer: Access): void {
    const { head, stale } = this.runtime
    if (writer === head) this.catchUp(head.eid, head)
    else if (stale && writer !== access) this.catchUp(writer.eid, undefined)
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
    const { runtime, strides } = this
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
        const fields = this.fieldsOf(root)
        this.readScale(root, fields, travel.track.up)
        strides.add(terms, blend.voices)
        for (let t = 0; t < terms.length; t++) {
          const { at, time } = blend.voices[terms[t].player]
          runtime.arena.words[at + Own.Travelled] = time
        }
        if (!runtime.isVoid(slot, root)) this.moveEntity(root, fields, travel.track.up)
      } catch (error) {
        voice.fail(error)
      }
    }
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
  private fieldsOf(root: number): Fields {
    const rig = this.runtime.features.use(Rigs).of(root)
    return rig ? transformFields(rig.components) : NO_FIELDS
  }

  private readScale(root: number, fields: Fields, up: number): void {
    access.point(this.runtime, root)
    for (let k = 0; k < 2; k++) {
      const channel = fields[Transform.Scale + ((up + 1 + k) % 3)]?.channel(this.runtime, access)
      readBase(channel)
      this.strides.scale[k] = channel && Number.isFinite(access.value) ? access.value : 1
    }
  }

  /** Adds the total stride along the entity's heading, under any offsets. A field that a step is moving is left to that. */
  private moveEntity(root: number, fields: Fields, up: number): void {
    const { total } = this.strides
    access.point(this.runtime, root)
    for (let lane = 0; lane < Transform.Scale; lane++) {
      const channel = fields[lane]?.channel(this.runtime, access)
      readBase(channel)
      transform[lane] = channel && Number.isFinite(access.value) ? access.value : IDENTITY[lane]
      channels[lane] = channel
    }
    normalize(transform, Transform.Rotation)
    for (let k = 0; k < 3; k++) move[(up + 1 + k) % 3] = k < 2 ? total[k] : 0
    rotate(move, 0, transform, Transform.Rotation)
    for (let k = 0; k < 3; k++) {
      transform[k] += move[k]
      move[k] = k === up ? total[3] : 0
    }
    move[3] = total[2]
    multiply(transform, Transform.Rotation, move, 0)
    for (let lane = 0; lane < (total[3] === 0 ? Transform.Rotation : Transform.Scale); lane++) {
      access.value = transform[lane]
      const channel = channels[lane]
      if (Number.isFinite(access.value) && channel?.claims.get(access.index) === 0) channel.writeBase(access)
    }
    for (let lane = 0; lane < Transform.Scale; lane++) channels[lane] = undefined
  }
}

/** Reads a field of `access`, under any offsets. */
function readBase(channel: Channel | undefined): void {
  const cell = channel && sharedOf(channel.claims)?.cellAt(access.index)
  if (cell) cell.readBase(access, channel)
  else channel?.read(access)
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
