import type { Keeper } from '../base/keeper'
import { SideColumn } from '../base/side-column'
import type { Access } from '../fields/access'
import { Channel } from '../fields/channel'
import type { Field } from '../fields/field'
import type { Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import type { Feature } from '../state/features'
import { Layer, Offsets } from './layer'
import { NumberCell } from './number-cell'
import { openCell } from './open-cell'

/** One world's layers. Those at the same depth on their entities share a channel, and so their rows share batches. */
export class Layers implements Feature {
  /** Each tween's oldest. */
  readonly bySlot = new SideColumn<Layer>()
  private readonly channels: LayerChannel[] = []

  /** The first `idleCount` may have been left without a row since the last tick. */
  private readonly idle: (Layer | undefined)[] = []
  private idleCount = 0

  constructor(readonly runtime: Runtime) {}

  find({ slot, index }: Access, field: Field): Layer | undefined {
    let layer = this.bySlot.get(slot)
    while (layer && !(layer.field === field && layer.index === index)) layer = layer.next
    return layer
  }

  /** Gives the playhead's tween a layer for `field`, on top of the real channel `under`. */
  add(head: Playhead, field: Field, under: Channel, stays: boolean): Layer {
    const { slot, index } = head
    let depth = 0
    while (this.channels[depth]?.byIndex.get(index)) depth++
    this.channels[depth] ??= new LayerChannel(this)
    const channel = this.channels[depth]
    channel.offsets.include(index)
    const cell = openCell(head, under.alone, NumberCell)
    const layer = (cell.spare as Layer | undefined) ?? new Layer(cell)
    // A spare one is not kept by a snapshot, and may have been on another cell since.
    layer.cell = cell
    layer.begin(head, field, under, channel, stays)
    channel.byIndex.set(index, layer)
    let last = this.bySlot.get(slot)
    while (last?.next) last = last.next
    if (last) last.next = layer
    else this.bySlot.set(slot, layer)
    this.mayBeIdle(layer)
    return layer
  }

  mayBeIdle(layer: Layer): void {
    if (!layer.stays) this.idle[this.idleCount++] = layer
  }

  /**
   * A shake or a punch that is over leaves its cell, though its tween goes on. It gets a new layer if it plays again.
   * It stays on a field that the game writes, so that the cell keeps what it has learnt of those writes.
   */
  afterOffsets(): void {
    const { idle } = this
    for (let i = 0; i < this.idleCount; i++) {
      const layer = idle[i] as Layer
      const { slot, index, channel, value, cell } = layer
      idle[i] = undefined
      // It may have ended since, and been used again.
      if (channel.byIndex.get(index) !== layer || layer.stays) continue
      if (value !== 0 || cell.writes || channel.claims.get(index) !== 0) continue
      let before = this.bySlot.get(slot) as Layer
      if (before === layer) this.bySlot.set(slot, layer.next)
      else {
        while (before.next !== layer) before = before.next as Layer
        before.next = layer.next
      }
      this.remove(layer)
    }
    this.idleCount = 0
  }

  tweenEnded(slot: number): void {
    const first = this.bySlot.get(slot)
    if (!first) return
    this.bySlot.set(slot, undefined)
    for (let layer: Layer | undefined = first; layer; layer = layer.next) this.remove(layer)
  }

  trim(): void {
    this.bySlot.shrink()
    for (const { byIndex, offsets } of this.channels) {
      byIndex.shrink()
      offsets.shrink(byIndex.length)
    }
    this.idle.length = this.idleCount
  }

  keep(keeper: Keeper): void {
    for (const part of [this, this.bySlot]) keeper.keep(part)
    for (const { offsets, byIndex } of this.channels) {
      keeper.keep(offsets)
      keeper.keep(byIndex)
    }
    for (const first of this.bySlot.items)
      for (let layer = first; layer; layer = layer.next) keeper.keep(layer)
  }

  private remove(layer: Layer): void {
    layer.channel.byIndex.set(layer.index, undefined)
    layer.end()
  }
}

export class LayerChannel extends Channel {
  readonly offsets = new Offsets()
  readonly byIndex = new SideColumn<Layer>()

  constructor(private readonly layers: Layers) {
    super({ name: 'an offset' } as Field)
  }

  read(access: Access): void {
    access.value = this.offsets.values[access.index]
  }

  write(access: Access): void {
    const layer = this.layerAt(access)
    this.offsets.values[access.index] = access.value
    this.layers.mayBeIdle(layer)
    // Otherwise interpolation is still to come.
    if (!this.layers.runtime.stale) layer.cell.show()
  }

  override scatter(
    count: number,
    indices: Int32Array,
    values: Float64Array,
    first: number,
    stride: number,
  ): boolean {
    const offsets = this.offsets.values
    for (let row = 0, at = first; row < count; row++, at += stride) {
      if (indices[row] < 0) continue
      if (!Number.isFinite(values[at])) return false
      offsets[indices[row]] = values[at]
    }
    return true
  }

  /** Tells the cell under an entity's layer that the offset may be as large as `access.value`. */
  foretell(access: Access): void {
    const { cell } = this.layerAt(access)
    cell.reach = Math.max(cell.reach, Math.abs(access.value))
  }

  private layerAt({ index }: Access): Layer {
    return this.byIndex.get(index) as Layer
  }
}
