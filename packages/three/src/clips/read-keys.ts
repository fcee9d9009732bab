import type { ClipChannel } from 'bitecs-tween'
import { InterpolateDiscrete, InterpolateLinear, InterpolateSmooth, type KeyframeTrack } from 'three'
import { sampleKeys } from './sample-keys'

export type Keys = Pick<ClipChannel, 'times' | 'values' | 'interpolation'>

/** GLTFLoader gives a CUBICSPLINE track an interpolant of its own, which it marks. */
export function isCubicSpline(track: KeyframeTrack): boolean {
  return 'isInterpolantFactoryMethodGLTFCubicSpline' in Reflect.get(track, 'createInterpolant')
}

/** A track's keys, as a channel that follows the same curve. */
export function readKeys(track: KeyframeTrack, size: number, loop: boolean): Keys {
  const { times, values } = track
  if (isCubicSpline(track)) return { times, values, interpolation: 'hermite' }
  switch (track.getInterpolation()) {
    case InterpolateDiscrete:
      return {
        times,
        values: track.ValueTypeName === 'bool' ? Array.from(values, Number) : values,
        interpolation: 'step',
      }
    case InterpolateLinear:
      return { times, values, interpolation: 'linear' }
    case InterpolateSmooth:
      return { times, values: withSlopes(track, size, loop), interpolation: 'hermite' }
    default:
      return sampleKeys(track, size)
  }
}

/**
 * A smooth track's slope at a key is the mean of those of the stretches on either side. Played once,
 * AnimationMixer starts it level, and ends it as if a level stretch followed.
 */
function withSlopes({ times, values }: KeyframeTrack, size: number, loop: boolean): Float64Array {
  const last = times.length - 1
  /** From `key` to `other`, over the time of the stretch that starts at the key `stretch`. */
  const rise = (key: number, other: number, stretch: number, field: number): number => {
    const seconds = times[stretch + 1] - times[stretch]
    return seconds > 0 ? (values[other * size + field] - values[key * size + field]) / seconds : 0
  }
  const keys = new Float64Array(values.length * 3)
  for (let key = 0; key <= last; key++) {
    const previous = key > 0 ? key - 1 : last - 1
    for (let field = 0; field < size; field++) {
      const before = rise(previous, key, previous, field)
      const after = key < last ? rise(key, key + 1, key, field) : loop ? rise(key, 1, 0, field) : 0
      const slope = key === 0 && !loop ? 0 : (before + after) / 2
      const at = key * size * 3 + field
      keys[at] = slope
      keys[at + size] = values[key * size + field]
      keys[at + size * 2] = slope
    }
  }
  return keys
}
