import { Table } from '../base/table'
import type { Clock } from '../state/clock'
import { easeShares, type Part } from './keyframes'
import type { Term } from './mix-terms'
import { Mode, type Playback } from './playback'
import type { Voice } from './voice'

/** Small enough for the samples of a whole skeleton to stay in the cache. */
export const CHUNK = 64

const times = /* @__PURE__ */ new Float64Array(CHUNK)
const keys = /* @__PURE__ */ new Int32Array(CHUNK)
const shares = /* @__PURE__ */ new Float64Array(CHUNK)

/** One clip of an ensemble, with a voice for each row. */
export class Player extends Table {
  readonly voices: Voice[] = []
  /** (now − start) × rate is the time since a voice's start, were its pass as long as that of `playback`. */
  starts = new Float64Array(0)
  rates = new Float64Array(0)
  /** NaN for a voice whose weight is changing, and is asked for in each tick. */
  weights = new Float64Array(0)
  /** Whether the weights of the last chunk were all 1. */
  isFull = false
  /** Whether they were all as in the tick before. */
  isSteady = false
  readonly epoch: number
  /** A chunk of samples: the weights, and then each channel's values. It is inside an object, to be left as it is by growth. */
  private readonly chunk: { readonly values: Float64Array }

  constructor(
    private readonly playback: Playback,
    readonly clock: Clock,
  ) {
    super()
    this.epoch = clock.epoch
    this.chunk = { values: new Float64Array((playback.keyframes.fields.length + 1) * CHUNK) }
  }

  /** Where `sample` puts a part's values. */
  termOf(place: number, factor: number): Term {
    const { keyframes, priority } = this.playback
    const { first, channel } = keyframes.parts[place]
    const { first: begins } = keyframes.parts.find((part) => part.channel === channel) as Part
    const at = (begins + 1) * CHUNK + first - begins
    return { values: this.chunk.values, at, stride: channel.fields.length, weightAt: 0, factor, priority }
  }

  add(voice: Voice): void {
    const { tweens } = voice.runtime
    const speed = tweens.speedOf(voice.tween)
    const row = this.voices.push(voice) - 1
    voice.row = row
    this.starts[row] = tweens.start(voice.tween) + voice.origin / speed
    this.rates[row] = voice.direction * speed * (this.playback.pass / voice.node.playback.pass || 1)
    this.weights[row] = voice.weight
    if (!voice.isSteady) this.loosen(row)
  }

  loosen(row: number): void {
    this.weights[row] = Number.NaN
  }

  /** Moves the last row into another. */
  remove(row: number): void {
    const last = this.voices.length - 1
    this.voices[row] = this.voices[last]
    this.voices[row].row = row
    this.voices.pop()
    this.starts[row] = this.starts[last]
    this.rates[row] = this.rates[last]
    this.weights[row] = this.weights[last]
  }

  sample(row: number, count: number): void {
    const { starts, rates, weights, playback } = this
    const { values } = this.chunk
    const { now } = this.clock
    let isFull = true
    this.isSteady = true
    for (let i = 0; i < count; i++) {
      times[i] = (now - starts[row + i]) * rates[row + i]
      values[i] = weights[row + i]
      if (Number.isNaN(values[i])) this.weigh(row + i, i)
      if (values[i] !== 1) isFull = false
    }
    this.isFull = isFull
    playback.toKeyTimes(times, count)

    const { channels } = playback.keyframes
    for (let i = 0, at = CHUNK; i < channels.length; i++) {
      const channel = channels[i]
      const isFound = i > 0 && channels[i - 1].keyTimes === channel.keyTimes && !channels[i - 1].easings
      if (!isFound) channel.keyTimes.find(count, times, keys, shares)
      easeShares(channel, count, times, keys, shares)
      const curve = playback.mode === Mode.Loop ? channel.loopCurve : channel.curve
      curve.sample(count, keys, shares, values, at)
      at += channel.fields.length * CHUNK
    }
  }

  private weigh(row: number, i: number): void {
    const voice = this.voices[row]
    voice.time = times[i] * (voice.node.playback.pass / this.playback.pass || 1)
    voice.weigh()
    if (voice.node.sync) times[i] = voice.node.sync.phaseOf(voice) * this.playback.pass
    this.isSteady = false
    this.chunk.values[i] = voice.weight
    if (voice.isSteady) this.weights[row] = voice.weight
  }
}
