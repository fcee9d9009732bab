import { multiply } from '../math/quaternion'
import { angleAt, sinAt } from '../math/trigonometry'
import type { Adder, Cell } from '../mixing/cell'
import { NumberCell } from '../mixing/number-cell'
import { openCell } from '../mixing/open-cell'
import type { Playhead } from '../runtime/playhead'
import type { Part } from './keyframes'
import { RotationCell } from './rotation-cell'
import type { Voice } from './voice'

const turn = /* @__PURE__ */ new Float64Array(4)

/** A part of an additive clip. */
export class Offset implements Adder {
  readonly slot: number
  readonly cell: Cell

  constructor(
    head: Playhead,
    readonly voice: Voice,
    readonly part: Part,
  ) {
    const { runtime } = head
    head.point(runtime, voice.eids[part.first])
    this.slot = voice.slot
    this.cell = openCell<Cell>(head, voice.channelsOf(part), part.width === 4 ? RotationCell : NumberCell)
    // Rotations do not commute, so they go in the order of their clips and not of playing.
    const { adders } = this.cell
    const { id } = voice.node.playback.keyframes
    const later = adders.findIndex(
      (other) => other instanceof Offset && other.voice.node.playback.keyframes.id > id,
    )
    adders.splice(later < 0 ? adders.length : later, 0, this)
  }

  addTo(value: Float64Array): void {
    const { values, factors } = this.voice
    const { first, width, channel } = this.part
    const weight = this.voice.weight * factors[first]
    if (channel.isAbsolute) {
      for (let i = 0; i < width && weight >= 0.5; i++) value[i] = values[first + i]
      return
    }
    if (width === 1) value[0] += weight * values[first]
    if (width === 1 || weight === 0) return
    const cosine = Math.min(Math.abs(values[first + 3]), 1)
    const sine = Math.sqrt(1 - cosine * cosine)
    turn[0] = cosine
    turn[1] = sine
    angleAt(turn, 0)
    turn[0] *= weight
    turn[3] = Math.PI / 2 - turn[0]
    sinAt(turn, 0)
    sinAt(turn, 3)
    const scale = (values[first + 3] < 0 ? -1 : 1) * (sine > 1e-6 ? turn[0] / sine : weight)
    for (let i = 0; i < 3; i++) turn[i] = values[first + i] * scale
    multiply(value, 0, turn, 0)
  }
}
