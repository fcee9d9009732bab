import { ROWS } from '@bitecs-tween/kernel'

/** How many playheads are sampled together. */
export const CHUNK = ROWS

/** Where some playheads are in one clip's keys. */
export class Cursor {
  count = 0
  /** In seconds of the keys. */
  readonly times = new Float64Array(CHUNK)
  // In the channel that was last looked into.
  /** The last key that is due. */
  readonly keys = new Int32Array(CHUNK)
  /** The share of the way to the next. */
  readonly progress = new Float64Array(CHUNK)
}

/** A share of 1 for each playhead. */
export const WHOLE = /* @__PURE__ */ new Float64Array(CHUNK).fill(1)
