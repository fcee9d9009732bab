/** The error for bytes that no `saveTweens` has written. */
export function damaged(cause: string): Error {
  return new RangeError(`The save is damaged: ${cause}.`)
}

export function pick<Item>(items: readonly Item[], index: number, what: string): Item {
  if (!(Number.isInteger(index) && index >= 0 && index < items.length))
    throw damaged(`it refers to ${what} that it does not have`)
  return items[index]
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
