import { checkOptional, checkOptions, invalid, isObject, isSeconds, SECONDS } from '../base/errors'
import { COMMON_OPTIONS, LISTENERS, OPTION_NAMES } from '../base/option-names'
import type { TweenWorld } from '../base/tween-world'
import type { CancelReason, Ending } from './endings'

/** Numbers by name. `object` lets in the game's own interfaces, which have no index signature. */
export type Named = Readonly<Record<string, number>> | object

/**
 * Options of `playTween` and `queueTween`.
 *
 * @example
 * const thenRemove: TweenOptions = { delay: 1, onComplete: removeEntity }
 */
export interface TweenOptions<Data = unknown, World = TweenWorld> {
  /** Seconds to wait first. For a queued tween they count from its turn. */
  delay?: number
  /** The entity whose fields change and whose sources are read, if that is not the owner. */
  target?: number
  /** Values for the action's `param`s. They are copied. */
  params?: Named
  /** The entities for the action's `role`s. */
  roles?: Named
  /** 1 by default. With a negative one the tween starts at its end. It does not change the delay. */
  speed?: number
  /** The name of a clock from `addClock`. */
  clock?: string
  /** The tween rests at its ends, to be reversed, seeked or restarted, until it is cancelled. */
  keep?: boolean
  /** 0 by default. Its steps and clips take no field from a tween of a higher one, and lose that field instead. */
  priority?: number
  /** It shows its `from` values and its clips' first poses at once, and not only when its delay or its turn has come. */
  hold?: boolean
  /** Handed to callbacks and sources. */
  data?: Data
  /** `eid` is the owner. */
  onComplete?(world: World, eid: number, data: Data): void
  /** `eid` is the owner, or 0 if that was removed. */
  onCancel?(world: World, eid: number, data: Data, reason: CancelReason): void
  /** However it ends, after either of those. */
  onEnd?(world: World, eid: number, data: Data, ending: Ending): void
  /** When it starts, after any delay, and when it is restarted. */
  onStart?(world: World, eid: number, data: Data): void
  /** At each new pass of a repeat that is not inside another. */
  onRepeat?(world: World, eid: number, data: Data): void
  /** Once in each tick that it plays, and after each seek. */
  onUpdate?(world: World, eid: number, data: Data): void
  /** Each time that a kept tween reaches either end. */
  onRest?(world: World, eid: number, data: Data): void
}

export type Listeners = Pick<TweenOptions, 'onStart' | 'onRepeat' | 'onUpdate' | 'onRest'>

/** True if there are any but the common ones, which spares most tweens from looking for the rest. */
export function checkTweenOptions(options: TweenOptions): boolean {
  let hasRare = !isObject(options)
  for (const key in options) hasRare ||= key !== 'onComplete' && !COMMON_OPTIONS.includes(key)
  if (hasRare) checkRareOptions(options)
  const { delay, params, onComplete, onCancel, onEnd } = options
  if (delay !== undefined && !isSeconds(delay)) throw invalid('delay', SECONDS, delay)
  if (params !== undefined && !isObject(params)) throw invalid('params', 'an object of numbers', params)
  checkOptional('onComplete', 'function', onComplete)
  checkOptional('onCancel', 'function', onCancel)
  checkOptional('onEnd', 'function', onEnd)
  return hasRare
}

function checkRareOptions(options: TweenOptions): void {
  checkOptions(options, OPTION_NAMES)
  for (const name of LISTENERS) checkOptional(name, 'function', options[name])
  checkOptional('keep', 'boolean', options.keep)
  checkOptional('hold', 'boolean', options.hold)
  const { priority = 0 } = options
  if (!Number.isFinite(priority)) throw invalid('priority', 'a finite number', priority)
  if (options.speed !== undefined) checkSpeed(options.speed)
}

export function checkSpeed(speed: number): void {
  if (typeof speed !== 'number' || !(Math.abs(speed) <= 1e12))
    throw invalid('speed', 'a number within ±1e12', speed)
}
