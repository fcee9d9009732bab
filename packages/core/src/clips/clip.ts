import { together } from '../actions/parallel'
import { checkOptional, checkOptions, invalid, isSeconds, SECONDS, unknown } from '../base/errors'
import { type ClipData, Keyframes } from '../keys/keyframes'
import type { Noting, StepAction } from '../runtime/needs'
import { ClipNode } from './clip-node'
import type { ClipOptions } from './clip-options'
import { Events, readEvents } from './events'
import { MODES, Playback } from './playback'

const TIMES = ['duration', 'fadeIn', 'fadeOut', 'crossFade', 'reference'] as const
const OTHER_OPTIONS = ['mode', 'weight', 'priority', 'mask', 'rootMotion', 'additive', 'events', 'onMissing']

/**
 * Plays keyframes, blended with any other clips on the same fields.
 *
 * @example
 * const run = clip(runKeys, { mode: 'loop', crossFade: 0.2, events: [{ time: 0.4, call: playFootstep }] })
 */
export function clip<Options = unknown>(
  data: ClipData,
  options: Noting<ClipOptions, Options> = {} as never,
): StepAction<unknown, Options> {
  if (!(data instanceof Keyframes)) throw invalid("clip's data", 'keys from createClip or readModel', data)
  checkClipOptions(data, options)
  const playback = new Playback(data, options)
  const node = new ClipNode(playback, options)
  const events = readEvents(playback, options.events)
  const root = events.length > 0 ? together([node, new Events(node, events)]) : node
  const given = options.events?.map(({ time, call }) => ({ time, call }))
  root.recipe = {
    kind: 'clip',
    options: {
      ...(options as ClipOptions),
      keys: data,
      weight: node.weight,
      mask: playback.mask,
      rootMotion: playback.rootMotion,
      events: given,
    },
  }
  return root
}

export function checkClipOptions(data: Keyframes, options: ClipOptions): void {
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
  if (options.rootMotion !== undefined && additive)
    throw new TypeError('An additive clip cannot have rootMotion. Drop one.')
  if (fadeOut && mode !== 'once')
    throw new TypeError(`A clip in the mode '${mode}' has no end for fadeOut. Use fadeOutClip.`)
  if (crossFade !== undefined && (fadeIn !== undefined || additive))
    throw new TypeError('crossFade goes with neither fadeIn nor additive. Drop one.')
}
