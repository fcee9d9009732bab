// The structure of some voices that blend with each other, without their entities and times.
import type { Channel } from '../fields/channel'
import type { Claims } from '../fields/claims'
import type { Curve, Lanes } from '../keys/curves'
import type { KeyChannel } from '../keys/keyframes'
import { sharedOf } from '../mixing/shared-field'
import type { Clock } from '../state/clock'
import { Mode, type Playback } from './playback'
import type { Travel } from './root-motion'
import { Route, type Voice } from './voice'
import { areSame, stir, type Wiring } from './wiring'

/** The most numbers in one output. */
export const WIDEST = 16

/** The place of one voice in a lineup. */
export interface Player {
  /** That of any of its voices. They differ only in their lengths and weights. */
  readonly playback: Playback
  readonly wiring: Wiring
  readonly travel: Travel | undefined
  readonly clock: Clock
  /** Whether its voices are inside accumulating repeats. */
  readonly isShifted: boolean
  readonly outputs: Output[]
  /** By part. */
  readonly outputOf: (Output | undefined)[]
}

/** What one player gives to an output. */
export interface Term extends Lanes {
  readonly player: number
  /** The first of its parts and of its fields there. */
  readonly part: number
  readonly first: number
  width: number
  readonly channel: KeyChannel
  readonly curve: Curve
  /** Multiplies the player's weight, for a mask. */
  readonly factor: number
  readonly priority: number
}

/** A rotation, or some numbers of one entity that the same channels of the same clips move. */
export interface Output {
  readonly channels: Channel[]
  readonly isRotation: boolean
  /** Its place among the lineup's targets. */
  readonly target: number
  /** By rank. There is none for an additive clip's offset on a cell. */
  readonly terms: Term[]
  /** Of additive clips, on top of those. */
  readonly offsets: Term[]
  /** Whether a cell lies on any of its fields, which must then be written through that. */
  isCovered: boolean
  /** The same for outputs whose terms have the same shares. */
  weighing: number
}

/** An entity, or a run of numbers of its own, by a part that is on it. */
export interface Target {
  readonly player: number
  readonly part: number
  readonly channel: Channel
}

/** All that a lineup is made of. Voices with equal signatures can be played together. */
export class Signature {
  readonly hash: number
  /** By player: which of all their entities each of its own is. */
  readonly entities: number[][] = []
  /** For each part of each: its route, plus `COVERED`. */
  readonly routes: number[] = []

  constructor(
    readonly voices: readonly Voice[],
    hasCells: boolean,
  ) {
    const places = new Map<number, number>()
    const placeOf = (eid: number): number => places.get(eid) ?? places.set(eid, places.size).size - 1
    let hash = 0
    for (const [i, voice] of voices.entries()) {
      const { eids, wiring, routes, runtime, tween, node, travel } = voice
      const entities = i > 0 && areSame(eids, voices[i - 1].eids) ? this.entities[i - 1] : eids.map(placeOf)
      this.entities.push(entities)
      hash = stir(stir(hash, wiring.hash + (travel?.id ?? 0)), runtime.clockOf(tween).timers.clockIndex)
      hash = stir(stir(hash, node.playback.priority | 0), entities[entities.length - 1] | 0)
      for (let part = 0; part < routes.length; part++) {
        const route =
          hasCells && routes[part] === Route.Blended && isCovered(voice, part) ? COVERED : routes[part]
        this.routes.push(route)
        hash = stir(hash, route)
      }
    }
    this.hash = hash
  }
}

/** `Route.Blended`, under a cell. */
const COVERED = 3

function isCovered(voice: Voice, part: number): boolean {
  const { keyframes, channels } = voice.wiring
  const { first, width } = keyframes.parts[part]
  const index = voice.eidOf(part) & voice.runtime.ecs.indexMask
  for (let k = first; k < first + width; k++)
    if (sharedOf((channels[k] as Channel).claims)?.cells.has(index)) return true
  return false
}

export class Lineup {
  readonly hash: number
  readonly players: readonly Player[]
  readonly outputs: readonly Output[]
  readonly targets: Target[] = []
  private readonly entities: readonly (readonly number[])[]
  private readonly routes: readonly number[]

  constructor({ hash, voices, entities, routes }: Signature) {
    this.hash = hash
    this.entities = entities
    this.routes = routes
    this.players = voices.map(({ node, wiring, travel, runtime, tween, shifts }) => ({
      playback: node.playback,
      wiring,
      travel,
      clock: runtime.clockOf(tween),
      isShifted: shifts !== undefined,
      outputs: [],
      outputOf: [],
    }))
    this.outputs = joinNeighbours(this.findOutputs())
    const weighings = new Map<string, number>()
    for (const output of this.outputs) {
      const key = output.terms.map(({ player, factor }) => `${player} ${factor}`).join()
      output.weighing = weighings.get(key) ?? weighings.set(key, weighings.size).size - 1
      for (const { player, part, width } of [...output.terms, ...output.offsets]) {
        this.players[player].outputs.push(output)
        for (let k = 0; k < (output.isRotation ? 1 : width); k++)
          this.players[player].outputOf[part + k] = output
      }
    }
  }

  fits({ voices, entities, routes }: Signature): boolean {
    return (
      voices.length === this.players.length &&
      areSame(routes, this.routes) &&
      voices.every(({ node, wiring, travel, runtime, tween, shifts }, i) => {
        const player = this.players[i]
        return (
          player.playback.isLike(node.playback) &&
          player.wiring.equals(wiring) &&
          player.travel === travel &&
          player.clock === runtime.clockOf(tween) &&
          player.isShifted === (shifts !== undefined) &&
          areSame(entities[i], this.entities[i])
        )
      })
    )
  }

  /** One for each number and each rotation. */
  private findOutputs(): Output[] {
    const outputs: Output[] = []
    const byField = new Map<Claims, Output[]>()
    const byRun = new Map<Channel['runOf'], number[]>()
    let next = 0
    for (const [player, { playback, wiring, travel }] of this.players.entries()) {
      const { keyframes, priority, mode, isAdditive } = playback
      for (const [part, keyed] of keyframes.parts.entries()) {
        const route = this.routes[next++]
        if (route === Route.None) continue
        const { lane, width, first, channel } = keyed
        const channels = wiring.channelsOf(keyed)
        const [{ claims, runOf }] = channels
        const entity = this.entities[player][wiring.targets[part]]
        const onField = byField.get(claims) ?? []
        const place = claims.isCommon ? 0 : entity
        let output = route === Route.OnCell ? undefined : onField[place]
        if (!output) {
          const targets = byRun.get(runOf) ?? []
          byRun.set(runOf, targets)
          targets[entity] ??= this.targets.push({ player, part, channel: channels[0] }) - 1
          const target = targets[entity]
          output = {
            channels: [...channels],
            isRotation: width === 4,
            target,
            terms: [],
            offsets: [],
            isCovered: route === COVERED,
            weighing: 0,
          }
          outputs.push(output)
          if (route !== Route.OnCell) onField[place] = output
          byField.set(claims, onField)
        }
        const curve = curveInPlace(travel, part) ?? (mode === Mode.Loop ? channel.loopCurve : channel.curve)
        const terms = isAdditive ? output.offsets : output.terms
        terms.push({
          lane,
          width,
          player,
          part,
          first,
          channel,
          curve,
          factor: wiring.factors[part],
          priority,
        })
      }
    }
    return outputs
  }
}

function curveInPlace(travel: Travel | undefined, part: number): Curve | undefined {
  const place = travel?.parts.indexOf(part) ?? -1
  return place < 0 ? undefined : place < 3 ? travel?.track.positionInPlace : travel?.track.rotationInPlace
}

/** Makes one output of numbers that lie side by side in all their clips. */
function joinNeighbours(outputs: readonly Output[]): Output[] {
  const joined: Output[] = []
  for (const output of outputs) {
    const last = joined.at(-1)
    if (last && continues(output, last)) {
      last.channels.push(output.channels[0])
      last.isCovered ||= output.isCovered
      for (const term of last.terms) term.width++
    } else joined.push(output)
  }
  return joined
}

function continues({ target, terms, offsets, isRotation }: Output, last: Output): boolean {
  if (isRotation || target !== last.target || last.channels.length === WIDEST) return false
  if (offsets.length + last.offsets.length > 0 || terms.length !== last.terms.length) return false
  return last.terms.every(({ player, curve, lane, width, factor }, i) => {
    const term = terms[i]
    return (
      term.player === player && term.curve === curve && term.lane === lane + width && term.factor === factor
    )
  })
}
