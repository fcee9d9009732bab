import { checkOptional, checkOptions, invalid } from '../base/errors'
import { Input, type Source } from '../fields/source'
import { compose } from '../nodes/composite'
import { Span } from '../nodes/span'
import { type Action, toNode } from '../runtime/action-node'
import { Repeat } from './repeat-node'

/**
 * Options of `repeat`.
 *
 * @example
 * const thereAndBack: RepeatOptions = { times: 2, yoyo: true }
 */
export interface RepeatOptions {
  /** How many passes, counting each way of a yoyo. Endless by default. */
  times?: number
  /** Every second pass plays backwards. */
  yoyo?: boolean
  /** Seconds between passes. */
  gap?: Source
  /** Each pass goes on from where the last ended, by as much as the first did. */
  accumulate?: boolean
}

/**
 * Plays an action again and again. Every pass replays the values that the first one read.
 *
 * @example
 * repeat(by(Position, { y: -8 }, { duration: 0.6, ease: 'sineInOut' }), { yoyo: true })
 */
export function repeat(action: Action, options: RepeatOptions = {}): Action {
  const body = toNode("repeat's action", action)
  checkOptions(options, ['times', 'yoyo', 'gap', 'accumulate'])
  const { times = Infinity, yoyo = false, gap = 0, accumulate = false } = options
  if (times !== Infinity && !(Number.isInteger(times) && times >= 1)) {
    throw invalid('times', 'a whole number of passes, 1 or more, or left out for no end', times)
  }
  checkOptional('yoyo', 'boolean', yoyo)
  checkOptional('accumulate', 'boolean', accumulate)
  if (yoyo && accumulate) {
    throw new TypeError(
      'A repeat cannot have both yoyo and accumulate: a yoyo ends where it began. Drop one.',
    )
  }
  const pause = new Span(gap, new Input('gap', true))
  return compose([body], ([child]) => new Repeat(child, pause, times, yoyo, accumulate))
}
