import { placeOf, suggest } from './advice'

/** A value as an error message shows it. */
export function show(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`
  if (typeof value === 'function') return 'a function'
  if (!isObject(value)) return String(value)
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return 'an array'
  return `{ ${Object.keys(value).slice(0, 6).join(', ')} }`
}

/** The error for a bad argument: `name` must be `wanted`, and is `value`. */
export function invalid(name: string, wanted: string, value: unknown): Error {
  const message = `${name} must be ${wanted}, but is ${show(value)}.`
  return typeof value === 'number' ? new RangeError(message) : new TypeError(message)
}

/** The error for a name that is not among `known`. Without other advice, it suggests one that is close. */
export function unknown(
  kind: string,
  name: string,
  known: readonly string[],
  advice = suggest(name, known),
): Error {
  const choices = known.length <= 12 ? ` The choices are ${known.join(', ') || 'none'}.` : ''
  return new TypeError(`Unknown ${kind} '${name}'.${advice}${choices}`)
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}

/** Throws unless `options` is an object whose keys are all `known`. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (!isObject(options)) throw invalid('options', `an object such as { ${known[0]} }`, options)
  for (const key in options)
    if (!known.includes(key)) throw unknown('option', key, known, placeOf(key, known))
}

/** Throws unless an optional setting is absent or of the given type. */
export function checkOptional(name: string, type: 'function' | 'boolean', value: unknown): void {
  if (value !== undefined && typeof value !== type) throw invalid(name, `a ${type}`, value)
}

export const SECONDS = 'a finite number of seconds, 0 or more'

export function isSeconds(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && value < Infinity
}
