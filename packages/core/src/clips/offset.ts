import type { Channel } from '../fields/channel'
import type { KeyChannel } from '../keys/keyframes'
import type { Adder, Cell } from '../mixing/cell'
import type { MovableCell } from '../mixing/movable-cell'
import { NumberCell } from '../mixing/number-cell'
import { openCell } from '../mixing/open-cell'
import { addOffsets } from './add-offsets'
import { RotationCell } from './rotation-cell'
import { byRank, Route, type Voice } from './voice'

/** A part of an additive clip that lies on steps or on the game's own values, where no other clip is under it. */
export class Offset implements Adder {
  readonly slot: number
  cell: Cell
  readonly way: readonly Channel[]
  readonly eid: number
  // As its blend last sampled them.
  readonly values = new Float64Array(4)
  readonly weight = new Float64Array(1)
  private readonly channel: KeyChannel

  /** Takes its place on the cell and in its voice. Throws if the fields cannot be read, or have a cell of the other kind. */
  constructor(
    readonly voice: Voice,
    readonly part: number,
  ) {
    const keyed = voice.wiring.keyframes.parts[part]
    const reader = voice.reader()
    reader.point(voice.runtime, voice.eidOf(part))
    this.slot = voice.slot
    this.channel = keyed.channel
    this.eid = reader.eid
    this.way = voice.named.slice(keyed.first, keyed.first + keyed.width) as Channel[]
    this.cell = openCell<MovableCell>(
      reader,
      voice.wiring.channelsOf(keyed),
      keyed.width === 4 ? RotationCell : NumberCell,
    )
    this.cell.add(this)
    voice.offsets = (voice.offsets ?? new Map()).set(part, this)
    voice.routes[part] = Route.OnCell
  }

  placeAmong(adders: readonly Adder[]): number {
    const later = adders.findIndex((other) => other instanceof Offset && byRank(other.voice, this.voice) > 0)
    return later < 0 ? adders.length : later
  }

  remove(): void {
    this.voice.offsets?.delete(this.part)
    this.voice.routes[this.part] = Route.None
    this.cell.remove(this)
  }

  addTo(value: Float64Array): void {
    addOffsets(this.channel, this.values, this.weight, 1, value)
  }
}
