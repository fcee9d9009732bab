// Which voices can be played in a batch, and with which others.
import { type Channel, Kind } from '../fields/channel'
import { sharedOf } from '../mixing/shared-field'
import type { Clock } from '../state/clock'
import type { Blend } from './blend'
import type { Playback } from './playback'
import { byRank, type Voice } from './voice'

/** More voices than this on one entity are seldom the same on another. */
const MOST_VOICES = 8

export function isDirect(channel: Channel): boolean {
  const { kind } = channel
  return (
    channel.runOf !== undefined || (kind !== Kind.Guarded && kind !== Kind.Integer && !channel.needsGuard)
  )
}

function isBatchable(voice: Voice): boolean {
  const { blends, channels, node, shifts, runtime } = voice
  const { isAdditive, keyframes } = node.playback
  if (isAdditive || shifts || keyframes.runsGameCode || typeof node.weight === 'function') return false
  // It would have the paused rows around it written.
  if (runtime.clockOf(voice.tween) === runtime.clocks.stopped && !voice.isSteady) return false
  for (let i = 0; i < blends.length; i++) {
    const blend = blends[i]
    if (!blend && channels[keyframes.parts[i].first]) return false
    for (let k = 0; blend && k < blend.channels.length; k++) {
      if (!isDirect(blend.channels[k]) || sharedOf(blend.channels[k].claims)?.cells.has(blend.access.index))
        return false
    }
  }
  return true
}

const found: (Voice | undefined)[] = /* @__PURE__ */ new Array(MOST_VOICES).fill(undefined)

/** A voice and all that it blends with, however indirectly, by rank. Undefined, at no cost in garbage, unless all are batchable. */
export function gather(first: Voice): Voice[] | undefined {
  let count = 1
  let next = 0
  found[0] = first
  for (; next < count && count <= MOST_VOICES && isBatchable(found[next] as Voice); next++) {
    const { blends } = found[next] as Voice
    for (let i = 0; i < blends.length; i++) {
      const shares = blends[i]?.shares
      for (let k = 0; shares && k < shares.length; k++) {
        if (count <= MOST_VOICES && !found.includes(shares[k].voice)) found[count++] = shares[k].voice
      }
    }
  }
  const voices = next === count ? (found.slice(0, count) as Voice[]).sort(byRank) : undefined
  for (let i = 0; i < count; i++) found[i] = undefined
  return voices
}

const ids = /* @__PURE__ */ new WeakMap<object, number>()
let lastId = 0

function idOf(object: object): number {
  if (!ids.has(object)) ids.set(object, ++lastId)
  return ids.get(object) as number
}

/** One blend of a lineup. */
interface Output {
  readonly channels: readonly Channel[]
  /** Which of the lineup's entities it is on. Their own runs of numbers count apart. */
  readonly target: number
  /** The place of a voice and of its part, and its mask's factor, for each that is in it. */
  readonly parts: readonly (readonly [player: number, part: number, factor: number])[]
}

/** The structure of some voices that blend with each other alone, without their entities and times. */
export class Lineup {
  readonly playbacks: readonly Playback[]
  readonly clocks: readonly Clock[]
  readonly outputs: readonly Output[]
  /** The same for equal lineups, and for few others. */
  readonly key: string

  constructor(voices: readonly Voice[]) {
    const targets = new Map<number, number>()
    this.playbacks = voices.map(({ node }) => node.playback)
    this.clocks = voices.map(({ runtime, tween }) => runtime.clockOf(tween))
    this.outputs = blendsOf(voices).map(({ channels, access, shares }) => {
      const key = channels[0].runOf ? -1 - access.index : access.index
      if (!targets.has(key)) targets.set(key, targets.size)
      const parts = shares.map(({ voice, part, factor }) => [voices.indexOf(voice), part, factor] as const)
      return { channels, target: targets.get(key) as number, parts }
    })
    this.key = [
      this.playbacks.map(({ keyframes, mode, priority }) => [keyframes.id, mode, priority]),
      this.clocks.map(idOf),
      this.outputs.map(({ channels }) => idOf(channels[0])),
    ].join()
  }

  equals({ playbacks, clocks, outputs }: Lineup): boolean {
    return (
      same(playbacks, this.playbacks, (a, b) => a.isLike(b)) &&
      same(clocks, this.clocks, Object.is) &&
      same(outputs, this.outputs, (a, b) => {
        const hasSameParts = same(a.parts, b.parts, (one, other) => same(one, other, Object.is))
        return a.target === b.target && hasSameParts && same(a.channels, b.channels, Object.is)
      })
    )
  }
}

/** In the order of a lineup's outputs. */
export function blendsOf(voices: readonly Voice[]): Blend[] {
  const blends = new Set<Blend>()
  for (const voice of voices) for (const blend of voice.blends) if (blend) blends.add(blend)
  return [...blends]
}

function same<T>(a: readonly T[], b: readonly T[], isSame: (a: T, b: T) => boolean): boolean {
  return a.length === b.length && a.every((item, i) => isSame(item, b[i]))
}
