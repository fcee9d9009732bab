import type { Source } from '../fields/source'
import { Span } from '../nodes/span'
import type { Noting, StepAction } from '../runtime/needs'

/**
 * Lets time pass.
 *
 * @example
 * playTween(world, 0, wait(3), { onComplete: startNextWave })
 */
export function wait<Given = unknown>(seconds: Noting<Source, Given>): StepAction<Given, unknown> {
  return new Span(seconds)
}
