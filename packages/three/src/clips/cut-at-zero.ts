import { Quaternion } from 'three'
import type { Keys } from './read-keys'

/** Replaces the keys before time 0, which a shifted track has and a channel cannot, with one on the same curve. */
export function cutAtZero(keys: Keys, size: number, isQuaternion: boolean): Keys {
  if (!(keys.times[0] < 0)) return keys
  const times = Array.from(keys.times)
  const values = Array.from(keys.values)
  // As they are, for createClip to refuse.
  if (!times.every((time, i) => Number.isFinite(time) && time >= (times[i - 1] ?? time))) return keys

  const { interpolation } = keys
  const width = interpolation === 'hermite' ? size * 3 : size
  const next = times.filter((time) => time <= 0).length
  const before = values.slice((next - 1) * width, next * width)
  const after = values.slice(next * width, (next + 1) * width)
  const seconds = times[next] - times[next - 1]
  const share = -times[next - 1] / seconds

  let first: number[]
  if (next === times.length || interpolation === 'step') first = before
  else if (interpolation === 'hermite') first = splitCubic(before, after, share, seconds)
  else if (isQuaternion) first = rotationOf(before).slerp(rotationOf(after), share).toArray()
  else first = before.map((value, i) => value + (after[i] - value) * share)
  return {
    times: [0, ...times.slice(next)],
    values: [...first, ...values.slice(next * width)],
    interpolation,
  }
}

function rotationOf(numbers: number[]): Quaternion {
  return new Quaternion().fromArray(numbers).normalize()
}

/** The key at the share `t` of a stretch. A key is its slopes in, its values and its slopes out. */
function splitCubic(before: number[], after: number[], t: number, seconds: number): number[] {
  const size = before.length / 3
  const key = new Array<number>(size * 3)
  for (let i = 0; i < size; i++) {
    const start = before[size + i]
    const rise = after[size + i] - start
    const leaving = before[size * 2 + i] * seconds
    const arriving = after[i] * seconds
    const square = 3 * rise - 2 * leaving - arriving
    const cube = leaving + arriving - 2 * rise
    key[size + i] = start + t * (leaving + t * (square + t * cube))
    key[i] = key[size * 2 + i] = (leaving + t * (2 * square + t * 3 * cube)) / seconds
  }
  return key
}
