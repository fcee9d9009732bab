// The memory of assembly/rotations.ts, in bytes. It begins with eight constants.

/** How many characters are sampled together. Few enough for all that is found for them to stay in the cache. */
export const ROWS = 64
/** The most poses in one blend. */
export const MOST_POSES = 16

export const KEYS_AT = 64
export const PROGRESS_AT = KEYS_AT + ROWS * 4 + 64
export const DOUBTFUL_AT = PROGRESS_AT + ROWS * 8 + 64
export const MIXED_AT = DOUBTFUL_AT + ROWS * 4
export const SHARES_AT = MIXED_AT + ROWS * 32
export const POSES_AT = SHARES_AT + MOST_POSES * ROWS * 8
/** Copies of the keys that have been sampled. Pages that are never written take no room. */
export const ARCS_AT = POSES_AT + MOST_POSES * ROWS * 32
export const ARCS_BYTES = 32 * 1024 * 1024
