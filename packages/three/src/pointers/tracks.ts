import {
  BooleanKeyframeTrack,
  type BufferAttribute,
  ColorKeyframeTrack,
  type Interpolant,
  InterpolateDiscrete,
  InterpolateLinear,
  type KeyframeTrack,
  NumberKeyframeTrack,
  type SpotLight,
} from 'three'
import type { Property } from './properties'

export interface Keys {
  readonly times: BufferAttribute
  readonly values: BufferAttribute
  readonly interpolation: string | undefined
}

/** A track of a property's share of some keys. One for a cubic spline has yet to be given the loader's interpolant. */
export function makeTrack(
  name: string,
  { times, values, interpolation }: Keys,
  { path, lanes, factor = 1 }: Property,
): KeyframeTrack {
  const taken = lanes ?? [...Array(values.itemSize).keys()]
  const seconds = Array.from({ length: times.count }, (_, i) => times.getX(i))
  const numbers = Array.from(
    { length: values.count * taken.length },
    (_, i) => values.getComponent(Math.floor(i / taken.length), taken[i % taken.length]) * factor,
  )
  if (path === 'visible') return new BooleanKeyframeTrack(name, seconds, numbers.map(Boolean))
  const Track = /color$|emissive$/i.test(path) ? ColorKeyframeTrack : NumberKeyframeTrack
  return new Track(name, seconds, numbers, interpolation === 'STEP' ? InterpolateDiscrete : InterpolateLinear)
}

/** How many straight lines follow a penumbra between two keys. */
const PIECES = 16

/** three.js has a spot light's inner angle as a share of its outer one, so a change in either is a change in that. */
export function makePenumbraTrack(
  name: string,
  light: SpotLight,
  inner: KeyframeTrack | undefined,
  outer: KeyframeTrack | undefined,
): KeyframeTrack {
  const tracks = [inner, outer].filter((track) => track !== undefined)
  const isStepped = tracks.every((track) => track.getInterpolation() === InterpolateDiscrete)
  const keys = [...new Set(tracks.flatMap(({ times }) => [...times]))].sort((a, b) => a - b)
  const times = keys.flatMap((time, key) =>
    isStepped || key === keys.length - 1
      ? time
      : Array.from({ length: PIECES }, (_, i) => time + ((keys[key + 1] - time) * i) / PIECES),
  )
  const sample = (track: KeyframeTrack | undefined, still: number): number[] => {
    const curve: Interpolant | undefined = track && Reflect.get(track, 'createInterpolant').call(track)
    return times.map((time) => curve?.evaluate(time)[0] ?? still)
  }
  const outers = sample(outer, light.angle)
  const values = sample(inner, light.angle * (1 - light.penumbra)).map((angle, i) =>
    outers[i] > 0 ? 1 - angle / outers[i] : 0,
  )
  return new NumberKeyframeTrack(name, times, values, isStepped ? InterpolateDiscrete : InterpolateLinear)
}
