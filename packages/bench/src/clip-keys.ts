import { RANGE, random, type Scene } from './scene'

const KEYS = 30
export const WEIGHTS = 8
const SECONDS = 2

/** The clip of the clips scene: a position, a quaternion and some morph weights. */
export function makeKeys(draw = 0): Record<'times' | 'position' | 'rotation' | 'weights', Float32Array> {
  const noise = (width: number, channel: number) =>
    Float32Array.from({ length: KEYS * width }, (_, i) => random(i, draw * 3 + channel))
  const rotation = noise(4, 1).map((value) => value - 0.5)
  for (let at = 0; at < rotation.length; at += 4) {
    const key = rotation.subarray(at, at + 4)
    const length = Math.hypot(...key)
    key.set(key.map((value) => value / length))
  }
  return {
    times: Float32Array.from({ length: KEYS }, (_, key) => (key / (KEYS - 1)) * SECONDS),
    position: noise(3, 0).map((value) => value * RANGE),
    rotation,
    weights: noise(WEIGHTS, 2),
  }
}

/** Where an instance's playhead starts. */
export function phaseOf(i: number): number {
  return random(i, 7) * SECONDS
}

/** The weight of each clip that every instance plays. */
export function weightsOf({ name }: Scene): number[] {
  return name === 'blends' ? [0.7, 0.3] : [1]
}
