// What the site remembers while its tab is open. A browser may refuse to store anything, and the site then forgets.

export function recall(key: string): string | undefined {
  try {
    return sessionStorage.getItem(`bitecs-tween:${key}`) ?? undefined
  } catch {
    return undefined
  }
}

export function remember(key: string, value: string): void {
  try {
    sessionStorage.setItem(`bitecs-tween:${key}`, value)
  } catch {
    // As above.
  }
}
