import { checkOptions, invalid, isObject } from '../base/errors'
import type { Source } from '../fields/source'
import { type ClipData, Keyframes } from '../keys/keyframes'
import type { Noting, StepAction } from '../runtime/needs'
import { checkClipOptions } from './clip'
import type { ClipOptions } from './clip-options'
import { readEvents } from './events'
import { Playback } from './playback'
import { type Point, Space } from './space-node'

/**
 * A loop, and where it lies in a blend space.
 *
 * @example
 * const running: BlendSpaceClip = { at: 5, keys: runKeys, events: [{ time: 0.4, call: playFootstep }] }
 */
export interface BlendSpaceClip extends Pick<ClipOptions, 'duration' | 'events'> {
  /** Where it has all the weight: a number, or x and y. */
  at: number | readonly [x: number, y: number]
  keys: ClipData
}

/**
 * Options of `blendSpace`. They are those of `clip`, for the blend as a whole.
 *
 * @example
 * const legsOnly: BlendSpaceOptions = { mask: ['leg.L', 'leg.R'], crossFade: 0.2 }
 */
export type BlendSpaceOptions = Pick<
  ClipOptions,
  'weight' | 'priority' | 'mask' | 'rootMotion' | 'fadeIn' | 'crossFade' | 'onMissing'
>

const OPTIONS = ['weight', 'priority', 'mask', 'rootMotion', 'fadeIn', 'crossFade', 'onMissing']
/** Each is weighed against each other. */
const MOST_CLIPS = 64

/**
 * Loops several clips in phase, and blends them by where a point lies among theirs. The point is read before every
 * tick. Only the heaviest clip makes its events. It is endless.
 *
 * @param point One source for a line, or two for a plane.
 * @example
 * blendSpace(Goal.x, [{ at: 0, keys: wave }, { at: 5, keys: runKeys }], { crossFade: 0.2 })
 */
export function blendSpace<Given = unknown, Options = unknown>(
  point: Noting<Source | { readonly x: Source; readonly y: Source }, Given>,
  clips: readonly BlendSpaceClip[],
  options: Noting<BlendSpaceOptions, Options> = {} as never,
): StepAction<Given, Options> {
  checkOptions(options, OPTIONS)
  const isPlane = isObject(point) && ('x' in point || 'y' in point)
  if (isPlane) checkOptions(point, ['x', 'y'])
  const inputs = Space.checkInputs(isPlane ? [point.x, point.y] : [point])
  if (!Array.isArray(clips)) throw invalid('clips', 'a list of { at, keys }', clips)
  if (clips.length < 1 || clips.length > MOST_CLIPS)
    throw invalid("the number of a blend space's clips", `from 1 to ${MOST_CLIPS}`, clips.length)
  const points = Array.from(clips, (clip, i) => readPoint(`clips[${i}]`, clip, isPlane, options))
  checkApart(points, isPlane)

  const space = new Space(inputs, points, options)
  const given = clips.map(({ keys, duration, events }, i) => ({
    at: isPlane ? [points[i].x, points[i].y] : points[i].x,
    keys,
    duration,
    events: events?.map(({ time, call }: Required<ClipOptions>['events'][0]) => ({ time, call })),
  }))
  const [{ weight, playback }] = space.members
  space.recipe = {
    kind: 'blendSpace',
    options: {
      ...options,
      weight,
      mask: playback.mask,
      rootMotion: playback.rootMotion,
      point: isPlane ? { x: inputs[0], y: inputs[1] } : inputs[0],
      clips: given,
    },
  }
  return space
}

function readPoint(name: string, clip: BlendSpaceClip, isPlane: boolean, shared: BlendSpaceOptions): Point {
  if (!isObject(clip)) throw invalid(name, 'an object such as { at, keys }', clip)
  checkOptions(clip, ['at', 'keys', 'duration', 'events'])
  const { at, keys, duration, events } = clip
  if (!(keys instanceof Keyframes)) throw invalid(`${name}.keys`, 'keys from createClip or readModel', keys)
  const place: unknown[] = isPlane ? (Array.isArray(at) && at.length === 2 ? at : []) : [at, 0]
  const [x, y] = place as number[]
  if (![x, y].every((value) => typeof value === 'number' && Math.abs(value) <= 1e12))
    throw invalid(
      `${name}.at`,
      isPlane ? '[x, y], as the point has both, within ±1e12' : 'a number within ±1e12',
      at,
    )
  const options = { ...shared, mode: 'loop', duration } as const
  checkClipOptions(keys, options)
  const playback = new Playback(keys, options)
  return { x, y, playback, events: readEvents(playback, events) }
}

function checkApart(points: readonly Point[], isPlane: boolean): void {
  const nameOf = (i: number): string => {
    const { name } = points[i].playback.keyframes
    return name === undefined ? `clips[${i}]` : `clips[${i}] ('${name}')`
  }
  for (const [i, { x, y }] of points.entries()) {
    const first = points.findIndex((other) => Math.abs(other.x - x) + Math.abs(other.y - y) < 1e-9)
    if (first < i)
      throw new RangeError(
        `${nameOf(first)} and ${nameOf(i)} are both at ${isPlane ? `[${x}, ${y}]` : x}. Move one.`,
      )
  }
}
