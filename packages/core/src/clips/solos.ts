// The fast way to play a clip: where it is alone on its fields at full weight, its keys go straight into them.
import { type Channel, Kind } from '../fields/channel'
import type { ColumnChannel } from '../fields/column-field'
import { Table } from '../storage/table'
import type { Clock } from '../world/clock'
import { easeShares } from './keyframes'
import type { Playback } from './playback'
import { scatterColumn, scatterOwn } from './scatter'
import type { Voice } from './voice'

/** Small enough for the scratch of a wide channel to stay in the cache. */
const CHUNK = 128

const times = /* @__PURE__ */ new Float64Array(CHUNK)
const keys = /* @__PURE__ */ new Int32Array(CHUNK)
const shares = /* @__PURE__ */ new Float64Array(CHUNK)
let samples = /* @__PURE__ */ new Float64Array(0)

function isDirect(channel: Channel): boolean {
  const { kind } = channel
  return (
    channel.arrayOf !== undefined || (kind !== Kind.Guarded && kind !== Kind.Integer && !channel.hasShrunk)
  )
}

/** Whether a voice that has just been sampled will be alone and at full weight until something disturbs it. */
export function canGoSolo(voice: Voice): boolean {
  const { blends, channels, node, runtime } = voice
  const { fadeIn, fadeOut, isAdditive, keyframes } = node.playback
  const willFade = voice.direction > 0 ? fadeOut > 0 : fadeIn > 0
  if (voice.weight !== 1 || willFade || isAdditive || voice.shifts || keyframes.runsGameCode) return false
  if (voice.presence !== 1 || voice.fader?.isMoving || runtime.deferred.length > 0) return false
  for (let i = 0; i < blends.length; i++) {
    const { first, width } = keyframes.parts[i]
    if (channels[first] && blends[i]?.shares.length !== 1) return false
    for (let field = first; field < first + width; field++) {
      const channel = channels[field]
      const isCovered = channel?.claims.sharing?.cells.has(voice.eids[field] & runtime.ecs.indexMask)
      if (channel && (isCovered || !isDirect(channel))) return false
    }
  }
  return true
}

/** Voices that play the same keys into the same channels by the same clock. */
export class Solos extends Table {
  readonly voices: Voice[] = []
  /** Time since a voice's start is (now − start) × rate. */
  starts = new Float64Array(0)
  rates = new Float64Array(0)
  /** For each of the clip's channels, each voice's entity index, or the entity's own array. */
  readonly targets: Targets[]
  private readonly playback: Playback
  private readonly channels: readonly (Channel | undefined)[]
  private readonly clock: Clock
  private readonly epoch: number

  constructor(first: Voice) {
    super()
    this.playback = first.node.playback
    this.channels = first.channels
    this.clock = first.runtime.clockOf(first.tween)
    this.epoch = this.clock.epoch
    this.targets = this.playback.keyframes.channels.map(() => new Targets())
  }

  suits({ node, runtime, tween, channels }: Voice): boolean {
    const isAlike = node.playback.isLike(this.playback) && runtime.clockOf(tween) === this.clock
    return (
      isAlike &&
      this.clock.epoch === this.epoch &&
      channels.every((channel, i) => channel === this.channels[i])
    )
  }

  add(voice: Voice): void {
    const { tweens } = voice.runtime
    const row = this.voices.push(voice) - 1
    const speed = tweens.speedOf(voice.tween)
    voice.solos = this
    voice.row = row
    this.include(row)
    this.starts[row] = tweens.start(voice.tween) + voice.origin / speed
    this.rates[row] = voice.direction * speed
    let first = 0
    for (const [i, { fields }] of this.playback.keyframes.channels.entries()) {
      const linked = first + Math.max(this.channels.slice(first, first + fields.length).findIndex(Boolean), 0)
      const access = voice.accessTo({ first: linked })
      this.targets[i].include(row)
      this.targets[i].indices[row] = access.index
      const array = this.channels[linked]?.arrayOf?.(access)
      if (array) this.targets[i].arrays[row] = array
      first += fields.length
    }
  }

  remove(voice: Voice): void {
    const { row } = voice
    const last = this.voices.length - 1
    this.voices[row] = this.voices[last]
    this.voices[row].row = row
    this.voices.pop()
    this.starts[row] = this.starts[last]
    this.rates[row] = this.rates[last]
    for (const { indices, arrays } of this.targets) {
      indices[row] = indices[last]
      if (arrays.length > 0) arrays[row] = arrays[last]
      arrays.pop()
    }
    voice.solos = undefined
  }

  /** False if the voices need the general way: a column has changed its kind or refuses, or the clock was set back. */
  run(): boolean {
    const { clock, channels } = this
    if (clock.pace === 0) return true
    for (let i = 0; i < channels.length; i++) {
      const channel = channels[i]
      channel?.refresh()
      if (channel && !isDirect(channel)) return false
    }
    try {
      for (let row = 0; row < this.voices.length && clock.epoch === this.epoch; row += CHUNK)
        this.runChunk(row)
      return clock.epoch === this.epoch
    } catch {
      return false
    }
  }

  private runChunk(row: number): void {
    const { starts, rates, playback, channels } = this
    const count = Math.min(this.voices.length - row, CHUNK)
    const { now } = this.clock
    for (let i = 0; i < count; i++) times[i] = (now - starts[row + i]) * rates[row + i]
    playback.toKeyTimes(times, count)

    const keyChannels = playback.keyframes.channels
    for (let i = 0, first = 0; i < keyChannels.length; i++) {
      const channel = keyChannels[i]
      const width = channel.fields.length
      const isFound = i > 0 && keyChannels[i - 1].keyTimes === channel.keyTimes && !keyChannels[i - 1].easings
      if (!isFound) channel.keyTimes.find(count, times, keys, shares)
      easeShares(channel, count, times, keys, shares)
      if (samples.length < width * CHUNK) samples = new Float64Array(width * CHUNK)
      channel.curve.sample(count, keys, shares, samples, 0)

      const { indices, arrays } = this.targets[i]
      if (arrays.length > 0) scatterOwn(samples, count, width, channels, first, arrays, row)
      for (let field = 0; arrays.length === 0 && field < width; field++) {
        const column = channels[first + field] as ColumnChannel | undefined
        if (column) scatterColumn(samples, count, width, field, column, indices, row)
      }
      first += width
    }
  }
}

export class Targets extends Table {
  indices = new Int32Array(0)
  readonly arrays: Float32Array[] = []
}
