import type { Action } from '../actions/action'
import type { Source } from '../actions/source'
import { additiveStep } from '../mixing/additive-step'
import { sourceTracks } from './plain-tracks'
import { ShapedStep, type Shaper } from './shaped-step'

/** A shaped step that lies on top of whatever else moves its fields, and leaves no trace. */
export function wobble(
  kind: string,
  component: unknown,
  amounts: unknown,
  duration: Source,
  shaper: Shaper,
): Action {
  const tracks = sourceTracks(kind, component, amounts)
  return additiveStep(tracks, false, (offsets) => new ShapedStep(offsets, duration, shaper))
}
