import type { Source } from '../fields/source'
import { additiveStep } from '../mixing/additive-step'
import type { LayerChannel } from '../mixing/layers'
import type { Action } from '../runtime/action-node'
import type { Playhead } from '../runtime/playhead'
import { sourceTracks } from './checked-tracks'
import { ShapedStep } from './shaped-step'
import type { Shaper } from './shaper'

class Wobble extends ShapedStep {
  override launch(head: Playhead, at: number): void {
    for (let i = 0; i < this.tracks.length; i++) {
      const layer = head.channels[i] as LayerChannel | undefined
      head.value = head.words[at + this.tracks[i].goal]
      layer?.foretell(head)
    }
    super.launch(head, at)
  }
}

/** A shaped step that lies on top of whatever else moves its fields, and leaves no trace. */
export function wobble(component: unknown, amounts: unknown, duration: Source, shaper: Shaper): Action {
  const tracks = sourceTracks(shaper.recipe.kind, component, amounts)
  return additiveStep(
    tracks,
    false,
    (offsets) => new Wobble(offsets, duration, { restsAtZero: true, ...shaper }),
  )
}
