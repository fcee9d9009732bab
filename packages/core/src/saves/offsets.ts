// The offsets of a tween's additive steps.

import { RoleField } from '../actions/role'
import { Access } from '../fields/access'
import type { Layer } from '../mixing/layer'
import { Layers } from '../mixing/layers'
import type { Runtime } from '../runtime/runtime'
import { useFeature } from '../state/features'
import type { Arrival, LoadedTween } from './arrival'
import type { Saved } from './format'
import type { Layout, Move } from './parts'

/** @param access Through the world's playhead, the layer is made if there is none. */
function layerOf(runtime: Runtime, slot: number, { field }: Move, access: Access): Layer | undefined {
  if (!field.isOffset) return undefined
  field.reach(runtime, slot, access)
  return useFeature(runtime, Layers).find(access, field instanceof RoleField ? field.inner : field)
}

export function saveOffsets(runtime: Runtime, slot: number, layout: Layout): Saved<'OFFSET'>[] {
  if (!runtime.features.get(Layers)?.bySlot.get(slot)) return []
  const block = runtime.tweens.block(slot)
  const access = new Access()
  const met = new Set<Layer>()
  return layout.moves.flatMap((move) => {
    const layer = layerOf(runtime, slot, move, access)
    if (!layer || met.has(layer)) return []
    met.add(layer)
    const seen = Array.from(layer.absorbed ?? [], ([at, settled]) => ({
      step: layout.partAt(at - block),
      settled,
    }))
    return { move, place: layer.cell.adders.indexOf(layer), value: layer.value, settled: layer.folded, seen }
  })
}

export function loadOffsets(
  { runtime, places }: Arrival,
  { slot, block }: LoadedTween,
  offsets: readonly Saved<'OFFSET'>[],
): void {
  for (const { move, place, value, settled, seen } of offsets) {
    const layer = layerOf(runtime, slot, move, runtime.head)
    if (!layer) continue
    layer.channel.offsets.values[layer.index] = value
    layer.folded = settled
    if (seen.length > 0) layer.absorbed = new Map(seen.map((each) => [block + each.step.at, each.settled]))
    layer.cell.notePlainOffsets()
    places.set(layer, place)
  }
}
