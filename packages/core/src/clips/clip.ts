import type { Action } from '../actions/action'
import { together } from '../actions/parallel'
import type { Source } from '../actions/source'
import { checkOptional, checkOptions, invalid, isSeconds, SECONDS, unknown } from '../errors'
import type { TweenFunction, TweenWorld } from '../world/tween-world'
import { ClipNode } from './clip-node'
import { Events, readEvents } from './events'
import { type ClipData, Keyframes } from './keyframes'
import { MODES, Playback } from './playback'

/**
 * Options of `clip`.
 *
 * @example
 * const gait: ClipOptions = { mode: 'loop', crossFade: 0.2 }
 */
export interface ClipOptions {
  /** `once` by default. `hold` stays at its end and keeps its weight, and like the other two is endless. */
  mode?: 'once' | 'hold' | 'loop' | 'pingPong'
  /** Its say among the clips of its priority. 1 by default. A column or a function is read in every tick. */
  weight?: Source
  /** Higher ones are served first. 0 by default. */
  priority?: number
  /** The seconds that one pass takes, if not as many as the keys say. */
  duration?: number
  /** Seconds over which its weight rises from 0. */
  fadeIn?: number
  /** Seconds over which its weight falls to 0 before its end. For `once`. */
  fadeOut?: number
  /** Like `fadeIn`, but by the clock. Meanwhile other tweens' clips of its priority that share a field with it fade out and are replaced. */
  crossFade?: number
  /** Its values are offsets on top of whatever else moves the fields. They are withdrawn when it ends. By default, as its keys say. */
  additive?: boolean
  /** For an additive clip of whole poses: the time of the pose that counts as no offset. */
  reference?: number
  /** Calls at times of the keys, in every pass. They are left out while it has no weight, or is wholly covered. */
  events?: readonly { time: number; call: TweenFunction<unknown> }[]
  /** Channels that find no target are then left out and told of here, where otherwise the clip is refused or warns. */
  onMissing?(world: TweenWorld, eid: number, problems: readonly string[]): void
}

const TIMES = ['duration', 'fadeIn', 'fadeOut', 'crossFade', 'reference'] as const
const OTHER_OPTIONS = ['mode', 'weight', 'priority', 'additive', 'events', 'onMissing']

/**
 * Plays keyframes, blended with any other clips on the same fields.
 *
 * @example
 * const run = clip(runKeys, { mode: 'loop', crossFade: 0.2, events: [{ time: 0.4, call: playFootstep }] })
 */
export function clip(data: ClipData, options: ClipOptions = {}): Action {
  if (!(data instanceof Keyframes)) throw invalid("clip's data", 'keys from createClip or readModel', data)
  checkClipOptions(data, options)
  const playback = new Playback(data, options)
  const node = new ClipNode(playback, options)
  const events = readEvents(playback, options.events)
  return events.length > 0 ? together([node, new Events(node, events)]) : node
}

function checkClipOptions(data: Keyframes, options: ClipOptions): void {
  checkOptions(options, [...OTHER_OPTIONS, ...TIMES])
  const {
    mode = 'once',
    priority = 0,
    additive = data.isAdditive,
    reference,
    fadeIn,
    fadeOut,
    crossFade,
  } = options
  if (!MODES.includes(mode)) throw unknown('mode', String(mode), MODES)
  if (!Number.isFinite(priority)) throw invalid('priority', 'a finite number', priority)
  for (const name of TIMES) {
    if (options[name] !== undefined && !isSeconds(options[name])) throw invalid(name, SECONDS, options[name])
  }
  checkOptional('additive', 'boolean', additive)
  checkOptional('onMissing', 'function', options.onMissing)
  if (reference !== undefined && !additive)
    throw new TypeError('reference is for additive clips. Add additive: true.')
  if (fadeOut && mode !== 'once')
    throw new TypeError(`A clip in the mode '${mode}' has no end for fadeOut. Use fadeOutClip.`)
  if (crossFade !== undefined && (fadeIn !== undefined || additive))
    throw new TypeError('crossFade goes with neither fadeIn nor additive. Drop one.')
}
