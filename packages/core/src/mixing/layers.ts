import { type Access, Channel } from '../fields/channel'
import type { Field } from '../fields/field'
import { SideColumn } from '../storage/side-column'
import type { Playhead } from '../tweens/playhead'
import type { Runtime } from '../world/runtime'
import { Layer } from './layer'
import { mixerOf } from './mixer'
import { NumberCell } from './number-cell'
import { openCell } from './open-cell'

/** One world's layers. Those at the same depth on their entities share a channel, and so their rows share batches. */
export class Layers {
  readonly bySlot = new SideColumn<Layer[]>()
  /** By entity index, and then by depth. */
  readonly stacks = new SideColumn<(Layer | undefined)[]>()
  private readonly channels: LayerChannel[] = []

  constructor(readonly runtime: Runtime) {}

  find({ slot, index }: Access, field: Field): Layer | undefined {
    const layers = this.bySlot.get(slot)
    for (let i = 0; layers && i < layers.length; i++) {
      if (layers[i].field === field && layers[i].index === index) return layers[i]
    }
    return undefined
  }

  /** Gives the playhead's tween a layer for `field`, on top of the real channel `under`. */
  add(head: Playhead, field: Field, under: Channel, stays: boolean): Layer {
    const { slot, index } = head
    const cell = openCell(head, under.alone, NumberCell)
    const stack = this.stacks.get(index) ?? []
    const vacancy = stack.indexOf(undefined)
    const depth = vacancy < 0 ? stack.length : vacancy
    this.channels[depth] ??= new LayerChannel(this, depth)
    const layer = new Layer(slot, field, index, this.channels[depth], cell, stays)
    stack[depth] = layer
    this.stacks.set(index, stack)
    if (!this.bySlot.get(slot)?.push(layer)) this.bySlot.set(slot, [layer])
    return layer
  }

  end(slot: number): void {
    const layers = this.bySlot.get(slot)
    if (!layers) return
    this.bySlot.set(slot, undefined)
    for (const layer of layers) {
      const stack = this.stacks.get(layer.index) ?? []
      stack[layer.channel.depth] = undefined
      while (stack.length > 0 && !stack.at(-1)) stack.pop()
      if (stack.length === 0) this.stacks.set(layer.index, undefined)
      layer.end()
    }
  }
}

export class LayerChannel extends Channel {
  constructor(
    private readonly layers: Layers,
    readonly depth: number,
  ) {
    super({ name: 'an offset' } as Field)
  }

  read(access: Access): void {
    access.value = this.layerAt(access).value
  }

  write(access: Access): void {
    const layer = this.layerAt(access)
    layer.value = access.value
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
    const { items } = this.layers.stacks
    for (let row = 0, at = first; row < count; row++, at += stride) {
      if (!Number.isFinite(values[at])) return false
      const layer = (items[indices[row]] as Layer[])[this.depth]
      layer.value = values[at]
    }
    return true
  }

  /** Tells the cell under an entity's layer that the offset may be as large as `access.value`. */
  foretell(access: Access): void {
    const { cell, stays } = this.layerAt(access)
    cell.swings ||= !stays
    cell.reach = Math.max(cell.reach, Math.abs(access.value))
  }

  private layerAt({ index }: Access): Layer {
    return this.layers.stacks.get(index)?.[this.depth] as Layer
  }
}

export function layersOf(runtime: Runtime): Layers {
  const mixer = mixerOf(runtime)
  mixer.layers ??= new Layers(runtime)
  return mixer.layers
}
