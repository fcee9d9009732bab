/** Times within this many seconds of each other are one moment. */
export const MOMENT = 1e-6

/** Two times that differ by less were meant to be equal. */
export const ROUNDING = 1e-9

/** Times are compared in whole grains, so that 0.1 + 0.2 and 0.3 tie. */
export const GRAINS_PER_SECOND = 2 ** 28
export const GRAINS_PER_MOMENT = 269

/** Dividing takes less bytecode than multiplying by so large an integer, which lets V8 always inline this. */
export function toGrains(seconds: number): number {
  return Math.round(seconds / (1 / GRAINS_PER_SECOND))
}

/** Stands in for the length of an endless step or clip, whose end only finishing reaches. It is 2^900. */
export const FOREVER = 8.452712498170644e270
