import { angleBetween, multiply, normalize } from '../math/quaternion'
import { sin } from '../math/trigonometry'
import { type Adder, Cell } from '../mixing/cell'
import { openCell } from '../mixing/open-cell'
import type { Playhead } from '../tweens/playhead'
import type { Part } from './keyframes'
import type { Voice } from './voice'

const IDENTITY = /* @__PURE__ */ Float64Array.of(0, 0, 0, 1)
const turn = /* @__PURE__ */ new Float64Array(4)

/** Four fields whose offsets are rotations, applied after the base. */
class RotationCell extends Cell {
  protected override carry(): void {
    const { base, shown, value } = this
    for (let i = 0; i < 4; i++) turn[i] = value[i]
    if (base.some((number, i) => number !== shown[i])) {
      multiply(turn, 0, shown, 0, -1)
      multiply(turn, 0, base, 0)
      normalize(turn, 0)
    }
    for (let i = 0; i < 4; i++) base[i] = turn[i]
  }
}

/** A part of an additive clip. */
export class Offset implements Adder {
  readonly slot: number
  readonly cell: Cell

  constructor(
    head: Playhead,
    readonly voice: Voice,
    private readonly part: Part,
  ) {
    const { runtime } = head
    head.point(runtime, voice.eids[part.first])
    this.slot = voice.slot
    this.cell = openCell(head, voice.channelsOf(part), part.width === 4 ? RotationCell : Cell)
    // Rotations do not commute, so they go in the order of their clips and not of playing.
    const { adders } = this.cell
    const { id } = voice.node.playback.keyframes
    const later = adders.findIndex(
      (other) => other instanceof Offset && other.voice.node.playback.keyframes.id > id,
    )
    adders.splice(later < 0 ? adders.length : later, 0, this)
  }

  addTo(value: number[]): void {
    const { values, weight } = this.voice
    const { first, width } = this.part
    if (width === 1) value[0] += weight * values[first]
    if (width === 1 || weight === 0) return
    const angle = angleBetween(IDENTITY, 0, values, first)
    const scale =
      (values[first + 3] < 0 ? -1 : 1) * (angle > 1e-6 ? sin(weight * angle) / sin(angle) : weight)
    for (let i = 0; i < 3; i++) turn[i] = values[first + i] * scale
    turn[3] = sin(Math.PI / 2 - weight * angle)
    multiply(value, 0, turn, 0)
  }
}
