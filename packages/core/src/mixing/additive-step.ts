import type { Channel } from '../fields/channel'
import type { Step } from '../nodes/step'
import { Track } from '../nodes/track'
import type { Playhead } from '../runtime/playhead'
import type { LayerChannel } from './layers'
import { OffsetField } from './offset-field'

class OffsetTrack extends Track {
  override read(head: Playhead, at: number, channel: Channel): void {
    super.read(head, at, channel)
    head.value = head.words[at + this.goal]
    const layer = channel as LayerChannel
    layer.foretell(head)
  }
}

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
      return new OffsetTrack(found, new OffsetField(field, stays), easing, from, to, relative)
    }),
  )
  step.twin = () => additiveStep(tracks, stays, build)
  return step
}
