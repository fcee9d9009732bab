/** Bytes of a file, or characters where it is given as text. */
export const LARGEST_FILE = 16 * 1024 * 1024

/** Of a file. */
export const MOST_ELEMENTS = 450_000

/** Elements inside each other, also by way of `use`. */
export const DEEPEST = 100

/** Elements of one definition, with a used effect's counted at each use. */
export const LARGEST_DEFINITION = 100_000

/**
 * What compiling a file may cost, which its size does not tell. An element is one part, and so is an item of a list.
 * An effect with frames is compiled again for each image that it is used with.
 */
export const MOST_PARTS = 500_000

/** The parts that some things cost besides, by their measured time and memory. */
export const EXTRA_PARTS = { definition: 2, builtStep: 4, parabola: 5 } as const

/** That one error lists. */
export const MOST_PROBLEMS = 100

/** Keeps sums and products of a file's numbers finite. */
export const LARGEST_NUMBER = 1e15

/** A frame number is the result of an ease, which the core keeps within this. */
export const MOST_FRAMES = 1_000_000
