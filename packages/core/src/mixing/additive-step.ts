import type { Step } from '../actions/step'
import { Track } from '../actions/track'
import { OffsetField } from './offset-field'

/**
 * A step whose tracks move offsets on top of their fields.
 *
 * @param stays Whether the last offsets outlast the tween.
 */
export function additiveStep(
  tracks: readonly Track[],
  stays: boolean,
  build: (offsets: Track[]) => Step,
): Step {
  const step = build(
    tracks.map(({ found, field, easing, from, to, relative }) => {
      return new Track(found, new OffsetField(field, stays), easing, from, to, relative)
    }),
  )
  step.twin = () => additiveStep(tracks, stays, build)
  return step
}
