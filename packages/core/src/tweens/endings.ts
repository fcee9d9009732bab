import { Table } from '../storage/table'

/**
 * How a tween ended, by its code.
 *
 * @example
 * const firstEnding = ENDINGS[getEndedTweens(world).ending[0]]
 */
export const ENDINGS = ['completed', 'cancelled', 'replaced', 'removed', 'error'] as const

/**
 * How a tween ended.
 *
 * @example
 * const succeeded = (ending: Ending) => ending === 'completed'
 */
export type Ending = (typeof ENDINGS)[number]

/**
 * Why a tween did not complete.
 *
 * @example
 * const wasTakenOver = (reason: CancelReason) => reason === 'replaced'
 */
export type CancelReason = Exclude<Ending, 'completed'>

/**
 * The tweens whose endings a completion system delivered, in that order. Only the first `count` rows count.
 *
 * @example
 * const owners = ({ eid, count }: EndedTweens) => eid.subarray(0, count)
 */
export interface EndedTweens {
  readonly count: number
  readonly handle: Float64Array
  /** The owner, or 0 if that was removed. */
  readonly eid: Int32Array
  /** An index into `ENDINGS`. 0 means completed. */
  readonly ending: Int32Array
}

export class Endings extends Table implements EndedTweens {
  count = 0
  handle = new Float64Array(0)
  eid = new Int32Array(0)
  ending = new Int32Array(0)
}
