import { checkOptional, checkOptions, invalid } from '../base/errors'
import { Input, type Source } from '../fields/source'
import { compose } from '../nodes/composite'
import { Span } from '../nodes/span'
import { type Action, type Needing, toNode } from '../runtime/action-node'
import type { Noting, ParamsOf, ParamsOfOptions, RolesOf } from '../runtime/needs'
import { Repeat } from './repeat-node'
import { VaryingRepeat } from './varying-repeat'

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
  /** Each pass reads its sources and its start values anew, as if the action were played again. It cannot go back in time. */
  fresh?: boolean
}

/**
 * Plays an action again and again. Unless it is `fresh`, every pass replays the values that the first one read.
 *
 * @example
 * repeat(by(Position, { y: -8 }, { duration: 0.6, ease: 'sineInOut' }), { yoyo: true })
 */
export function repeat<Needs = unknown, Options = unknown>(
  action: Needing<Needs>,
  options: Noting<RepeatOptions, Options> = {} as never,
): Action<ParamsOf<Needs> | ParamsOfOptions<Options>, RolesOf<Needs>> {
  const body = toNode("repeat's action", action)
  checkOptions(options, ['times', 'yoyo', 'gap', 'accumulate', 'fresh'])
  const { times = Infinity, yoyo = false, gap = 0, accumulate = false, fresh = false } = options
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
  checkOptional('fresh', 'boolean', fresh)
  if (fresh && accumulate)
    throw new TypeError('A fresh pass goes on from where the last ended anyway. Drop accumulate.')
  const pause = new Span(gap, new Input('gap', 0))
  return compose([body], ([child]) =>
    fresh || child.varies
      ? new VaryingRepeat(child, pause, times, yoyo, accumulate, fresh)
      : new Repeat(child, pause, times, yoyo, accumulate),
  )
}
