/** Takes note of something that is left out. */
export type Report = (sentence: string) => void

/** How messages refer to a part of the file. */
export function describe(kind: string, index: number, name: string | undefined): string {
  return name ? `${kind} ${index} ('${name}')` : `${kind} ${index}`
}

/** Runs `read`, and puts the part of the file that it reads in front of any error. */
export function within<Result>(part: string, read: () => Result): Result {
  try {
    return read()
  } catch (cause) {
    const Kind = cause instanceof RangeError ? RangeError : TypeError
    throw new Kind(`In ${part}: ${(cause as Error).message}`, { cause })
  }
}
