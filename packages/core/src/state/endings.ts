import { Table } from '../base/table'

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
 * The tweens whose endings were delivered in a frame, in that order. Only the first `count` rows count.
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

/** A game whose clocks are all stepped by hand may never read the list, which is dropped past this length. */
const MOST_UNREAD = 65_536

/** An ending is listed until the completion system after it is read. Unread, it outlasts the steps of a frame. */
export class Endings extends Table implements EndedTweens {
  handle = new Float64Array(0)
  eid = new Int32Array(0)
  ending = new Int32Array(0)
  length = 0
  /** How many rows have been dropped from its start. */
  dropped = 0
  private isRead = false
  /** How many rows there were after the last completion system that was not a clock's step. */
  private lastFrame = 0

  get count(): number {
    this.isRead = true
    return this.length
  }

  /** Drops what is out of date, as a completion system begins. */
  open(isStep: boolean, tweens: number): void {
    const isSpent = this.isRead || this.length > Math.max(MOST_UNREAD, 4 * tweens)
    const dropped = isSpent ? this.length : isStep ? 0 : this.lastFrame
    if (dropped > 0)
      for (const column of [this.handle, this.eid, this.ending]) column.copyWithin(0, dropped, this.length)
    this.length -= dropped
    this.dropped += dropped
    if (dropped > 0) this.lastFrame = 0
  }

  /** What callbacks have read meanwhile was not the whole list. */
  close(isStep: boolean): void {
    this.isRead = false
    if (!isStep) this.lastFrame = this.length
  }
}
