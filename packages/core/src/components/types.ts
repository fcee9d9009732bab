/**
 * The bitECS component of an entity that has tweens. Its columns describe the current one: the front
 * of the queue, or else the newest beside it. They are replaced as they grow, so do not keep them.
 *
 * @example
 * const left = TweenAction.running[eid] + TweenAction.waiting[eid]
 */
export interface TweenAction {
  /** 0 if the entity has no tween left, as the rest then are. */
  readonly handle: Float64Array
  /** When it starts, after any delay, as `getClockTime` counts on its clock. NaN while it is paused. */
  readonly start: Float64Array
  /** In seconds. Infinity if it is endless, and NaN while it has a duration yet to read. */
  readonly duration: Float64Array
  /** As `getTweenTime` gives it. */
  readonly time: Float64Array
  /** As `getTweenProgress` gives it. */
  readonly progress: Float64Array
  /** Its own speed times the entity's `TweenSpeed`. Pausing does not change it. */
  readonly speed: Float64Array
  /** How many of the entity's tweens are running, delayed ones included. */
  readonly running: Int32Array
  /** How many are waiting their turn in the queue. */
  readonly waiting: Int32Array
}

/**
 * A bitECS component that the game adds, to slow, hurry or freeze all the tweens that an entity owns.
 *
 * @example
 * addComponent(world, eid, TweenSpeed)
 * TweenSpeed.value[eid] = 0
 */
export interface TweenSpeed {
  /** From 0 to 1e12, and 1 at first. From the next tick it multiplies their speeds, and those of their delays and fades. */
  readonly value: Float64Array
}

/**
 * The bitECS component of an entity while `getEndedTweens` lists one of its tweens. Its columns describe the last.
 *
 * @example
 * for (const each of query(world, [TweenEnded])) console.log(ENDINGS[TweenEnded.ending[each]])
 */
export interface TweenEnded {
  readonly handle: Float64Array
  /** An index into `ENDINGS`. 0 means completed. */
  readonly ending: Int32Array
}
