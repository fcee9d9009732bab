import type { Action, ActionNode } from '../actions/action'
import { Call } from '../actions/call'
import { together } from '../actions/parallel'
import { Repeat } from '../actions/repeat-node'
import { Sequence } from '../actions/sequence'
import type { Source } from '../actions/source'
import { Span } from '../actions/wait'
import { checkOptional, checkOptions, invalid, isObject, isSeconds, SECONDS, unknown } from '../errors'
import type { Playhead } from '../tweens/playhead'
import { MOMENT } from '../world/time'
import type { TweenFunction, TweenWorld } from '../world/tween-world'
import { ClipNode } from './clip-node'
import { type ClipData, Keyframes } from './keyframes'
import { MODES, Mode, Playback } from './playback'

/**
 * Options of `clip`.
 *
 * @example
 * const gait: ClipOptions = { mode: 'loop', crossFade: 0.2 }
 */
export interface ClipOptions {
  /** `once` by default. `hold` stays at its end and keeps its weight, and like the other two is endless. */
  mode?: 'once' | 'hold' | 'loop' | 'pingPong'
  /** Its say among the clips of its priority. 1 by default. */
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
  /** Its values are offsets on top of whatever else moves the fields. They are withdrawn when it ends. */
  additive?: boolean
  /** For an additive clip of whole poses: the time of the pose that counts as no offset. */
  reference?: number
  /** Calls at times of the keys, in every pass. */
  events?: readonly { time: number; call: TweenFunction<unknown> }[]
  /** Channels that find no target are then left out and told of here, where otherwise the clip is refused. */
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
  checkClipOptions(options)
  const playback = new Playback(data, options)
  const node = new ClipNode(playback, options)
  const events = eventsOf(playback, options.events ?? [])
  return events ? together([node, events]) : node
}

function checkClipOptions(options: ClipOptions): void {
  checkOptions(options, [...OTHER_OPTIONS, ...TIMES])
  const { mode = 'once', priority = 0, additive, reference, fadeIn, fadeOut, crossFade } = options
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

/** A call at an end of a ping-pong, which the passes on both sides of the turn cross. It is made once. */
class TurningCall extends Call {
  protected override isMade(head: Playhead): boolean {
    return super.isMade(head) && head.direction === head.rootDirection
  }
}

/** The calls of one pass, repeated if the clip is. */
function eventsOf(playback: Playback, events: NonNullable<ClipOptions['events']>): ActionNode | undefined {
  const { keyframes, pass, mode } = playback
  if (!Array.isArray(events)) throw invalid('events', 'an array of { time, call }', events)
  const cues = events.map((event, i): [time: number, call: ActionNode] => {
    const { time, call } = isObject(event) ? event : { time: event, call: undefined }
    if (!isSeconds(time) || time > keyframes.duration + Math.max(MOMENT, keyframes.duration * 1e-7))
      throw invalid(`events[${i}].time`, `from 0 to the clip's ${keyframes.duration} seconds`, time)
    if (typeof call !== 'function') throw invalid(`events[${i}].call`, 'a function', call)
    const share = time > 0 ? Math.min(time / keyframes.duration, 1) : 0
    const Kind =
      mode === Mode.PingPong && (share * pass < MOMENT || (1 - share) * pass < MOMENT) ? TurningCall : Call
    return [share * pass, new Kind(call as TweenFunction<unknown>)]
  })
  if (cues.length === 0) return undefined
  cues.sort((a, b) => a[0] - b[0])
  const steps = cues.flatMap(([time, call], i) => [new Span(time - (cues[i - 1]?.[0] ?? 0)), call])
  if (mode < Mode.Loop) return new Sequence(steps)
  const rest = new Span(pass - cues[cues.length - 1][0])
  return new Repeat(new Sequence([...steps, rest]), new Span(0), Infinity, mode === Mode.PingPong, false)
}
