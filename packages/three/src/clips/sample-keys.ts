import type { Interpolant, KeyframeTrack } from 'three'
import type { Keys } from './read-keys'

/** How far a line may stray from the curve, for values that range over 1 or more. */
const TOLERANCE = 1e-4
/** How often a stretch between two keys may be halved. */
const DEEPEST = 15
/** Where a line is compared with the curve. An S-curve crosses it in the middle. */
const PROBES = [0.25, 0.5, 0.75]

/**
 * Follows a curve that no channel can hold with straight lines: a Bézier track, whose handles move in time as
 * well as in value, or one with an interpolant of its own.
 */
export function sampleKeys(track: KeyframeTrack, size: number): Keys {
  const source = Array.from(track.times)
  const numbers = Array.from(track.values)
  const isSound =
    source.every((time, i) => time >= (source[i - 1] ?? time)) &&
    [...source, ...numbers].every(Number.isFinite)
  // As they are, for createClip to name the fault.
  if (!isSound) return { times: source, values: numbers }

  const interpolant: Interpolant = Reflect.get(track, 'createInterpolant').call(track, new Float64Array(size))
  const valueAt = (time: number): number[] => Array.from(interpolant.evaluate(time))
  const range = numbers.reduce((a, b) => Math.max(a, b)) - numbers.reduce((a, b) => Math.min(a, b))
  const tolerance = TOLERANCE * Math.min(range || 1, 1)
  const times: number[] = []
  const values: number[][] = []

  /** Adds the keys after `start`, up to `end`. */
  const follow = (start: number, end: number, to: number[], depth: number): void => {
    const from = values[values.length - 1]
    const strays = (part: number): boolean =>
      valueAt(start + (end - start) * part).some(
        (value, i) => Math.abs(from[i] + (to[i] - from[i]) * part - value) > tolerance,
      )
    if (depth < DEEPEST && end > start && PROBES.some(strays)) {
      const middle = (start + end) / 2
      follow(start, middle, valueAt(middle), depth + 1)
      follow(middle, end, to, depth + 1)
    } else {
      times.push(end)
      values.push(to)
    }
  }
  for (const [i, time] of source.entries()) {
    const isJump = time === source[i + 1]
    follow(source[i - 1] ?? time, time, isJump ? numbers.slice(i * size, (i + 1) * size) : valueAt(time), 0)
  }
  return { times, values: values.flat() }
}
