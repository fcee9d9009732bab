import type { Action } from '../actions/action'
import type { Source } from '../actions/source'
import { additiveStep } from '../mixing/additive-step'
import type { LayerChannel } from '../mixing/layers'
import { sourceTracks } from './plain-tracks'
import { goalOf, ShapedStep, type Shaper } from './shaped-step'

/** A shaped step that lies on top of whatever else moves its fields, and leaves no trace. */
export function wobble(
  kind: string,
  component: unknown,
  amounts: unknown,
  duration: Source,
  shaper: Shaper,
): Action {
  const tracks = sourceTracks(kind, component, amounts)
  const read: Shaper['read'] = (reading, channels) => {
    shaper.read?.(reading, channels)
    for (let place = 0; place < channels.length; place++) {
      const layer = channels[place] as LayerChannel
      reading.head.value = goalOf(reading, place)
      layer.foretell(reading.head)
    }
  }
  return additiveStep(tracks, false, (offsets) => new ShapedStep(offsets, duration, { ...shaper, read }))
}
