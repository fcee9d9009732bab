// The parts of a tween's status word.

/** The bits of a `State` or an `Outcome`. */
export const STATE_BITS = 0x3f

export enum State {
  Free = 0,
  /** Behind another in its queue. */
  Waiting = 1,
  /** Its start time is set, and has not been reached. */
  Delayed = 2,
  Playing = 3,
  /** It has no cues left, and only its end is to come. */
  Closing = 4,
  /** It has lost all its fields, and holds its place in the queue until its time is up. */
  Displaced = 5,
}

/** The states of a tween whose ending has yet to be delivered. */
export enum Outcome {
  Completed = 6,
  Cancelled = 7,
  Replaced = 8,
  Removed = 9,
  Error = 10,
}

export enum Flag {
  /** It may show start values that no row keeps, by `hold`, and has not been moved in time since. */
  Held = 1 << 6,
  /** It is paced, and its owner has had a `TweenSpeed` other than 1. */
  Scaled = 1 << 7,
  Queued = 1 << 8,
  /** It has a target other than its owner. */
  Targeted = 1 << 9,
  /** Its timer is for the end of something, and not a start. */
  Ending = 1 << 10,
  /** It has lost fields to other tweens. */
  Losing = 1 << 11,
  /** It has made calls or passes. */
  Counted = 1 << 12,
  /** Its undelivered calls are dropped. */
  Muted = 1 << 13,
  /** A fault of its has been reported, and one is enough. */
  Faulty = 1 << 14,
  /** It has a speed or a clock of its own, or has been paused or moved in time. */
  Paced = 1 << 15,
  Paused = 1 << 16,
  /** Its playhead is going backwards. */
  Reversed = 1 << 17,
  /** It rests at its ends, and stays to be played again. */
  Kept = 1 << 18,
  Resting = 1 << 19,
  /** It is kept, and has had its one ending. */
  Announced = 1 << 20,
  /** It has `listeners`. */
  Listened = 1 << 21,
  HasRoles = 1 << 22,
  /** It has spawned. */
  Parent = 1 << 23,
  /** It is what another has spawned. */
  Child = 1 << 24,
  /** It was cancelled at a time when that had to be deferred. */
  Cancelling = 1 << 25,
  /** The condition of `pauseTweenWhile` holds. */
  Gated = 1 << 26,
  /** An alarm will end it, at the end of a fade-out. */
  Fading = 1 << 27,
}
