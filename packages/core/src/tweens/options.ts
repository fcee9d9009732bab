import { checkOptional, invalid, isObject, isSeconds, SECONDS, unknown } from '../errors'
import type { TweenWorld } from '../world/tween-world'

/** Why a tween did not complete. */
export type CancelReason = 'cancelled' | 'replaced' | 'removed' | 'error'

export interface TweenOptions<Data = unknown> {
  /** Seconds to wait first. For a queued tween they count from its turn. */
  delay?: number
  /** The entity whose fields change and whose sources are read, if that is not the owner. */
  target?: number
  /** Values for the action's `param`s. They are copied. */
  params?: Readonly<Record<string, number>>
  /** Handed to callbacks and sources. */
  data?: Data
  /** `eid` is the owner. */
  onComplete?(world: TweenWorld, eid: number, data: Data): void
  /** `eid` is the owner, or 0 if that was removed. */
  onCancel?(world: TweenWorld, eid: number, data: Data, reason: CancelReason): void
}

const NAMES = ['onComplete', 'params', 'delay', 'data', 'onCancel', 'target']

export function checkTweenOptions(options: TweenOptions): void {
  if (!isObject(options)) throw invalid('options', 'an object such as { onComplete }', options)
  for (const key in options) if (!NAMES.includes(key)) throw unknown('option', key, NAMES)
  const { delay, params, onComplete, onCancel } = options
  if (delay !== undefined && !isSeconds(delay)) throw invalid('delay', SECONDS, delay)
  if (params !== undefined && !isObject(params)) throw invalid('params', 'an object of numbers', params)
  checkOptional('onComplete', 'function', onComplete)
  checkOptional('onCancel', 'function', onCancel)
}
