const LONGEST_SHOWN = 60

/** A value as a message shows it, on one line. */
export function show(value: unknown): string {
  if (typeof value === 'function') return 'a function'
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'an array' : 'an object'
  if (typeof value !== 'string') return String(value)
  const shown = value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}…` : value
  return `'${shown.replace(/\s/g, ' ')}'`
}

/** The error for a bad argument from the game's code. */
export function invalid(name: string, wanted: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${wanted}, but is ${show(value)}.`)
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}

export function checkFunction(value: unknown, name: string): void {
  if (typeof value !== 'function') throw invalid(name, 'a function', value)
}

/** Throws unless `options` is an object whose keys are all `known`. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (!isObject(options)) throw invalid('options', `an object such as { ${known[0]} }`, options)
  for (const key in options) {
    if (!known.includes(key)) throw new TypeError(`Unknown option ${show(key)}.${suggest(key, known)}`)
  }
}

/** A sentence that names the nearest of `known`, with a space before it. Empty if none is close. */
export function suggest(name: string, known: Iterable<string>): string {
  const typed = name.slice(0, LONGEST_SHOWN).toLowerCase()
  let nearest: string | undefined
  // Up to about half of it may be wrong, or missing.
  let least = Math.max(typed.length / 2 + 1, 2.5)
  for (const other of known) {
    if (Math.abs(other.length - typed.length) >= least) continue
    const distance = editDistance(typed, other.slice(0, LONGEST_SHOWN).toLowerCase())
    if (distance >= least) continue
    nearest = other
    least = distance
  }
  return nearest === undefined ? '' : ` Did you mean ${show(nearest)}?`
}

/** A swap of neighbours is one edit. A wrong letter is a little more, so that a shortened name finds its own. */
function editDistance(a: string, b: string): number {
  let before: number[] = []
  let above = Array.from({ length: b.length + 1 }, (_, j) => j)
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1]
    for (let j = 0; j < b.length; j++) {
      const swapped = i > 0 && j > 0 && a[i] === b[j - 1] && a[i - 1] === b[j] ? before[j - 1] + 1 : Infinity
      row.push(Math.min(row[j] + 1, above[j + 1] + 1, above[j] + (a[i] === b[j] ? 0 : 1.5), swapped))
    }
    before = above
    above = row
  }
  return above[b.length]
}
