import type { Source } from '../fields/source'
import { Span } from '../nodes/span'
import type { Action } from '../runtime/action-node'

/**
 * Lets time pass.
 *
 * @example
 * playTween(world, 0, wait(3), { onComplete: startNextWave })
 */
export function wait(seconds: Source): Action {
  return new Span(seconds)
}
