/** Bytes of a file, or characters where it is given as text. */
export const LARGEST_FILE = 64 * 1024 * 1024

export const MOST_ELEMENTS = 1_000_000

/** Elements inside each other, also by way of `use`. */
export const DEEPEST = 100

/** Elements of one definition, with a used effect's counted at each use. */
export const LARGEST_DEFINITION = 100_000

/** Elements that one load compiles again, because an effect's frames differ from image to image. */
export const MOST_RECOMPILED = 1_000_000

/** Keeps sums and products of a file's numbers finite. */
export const LARGEST_NUMBER = 1e15

/** A frame number is the result of an ease, which the core keeps within this. */
export const MOST_FRAMES = 1_000_000
