export function invalid(name: string, wanted: string, value: unknown): TypeError {
  const isPrintable = value === null || (typeof value !== 'object' && typeof value !== 'function')
  const shown =
    typeof value === 'string' ? `'${value}'` : isPrintable ? String(value) : `of type ${typeof value}`
  return new TypeError(`${name} must be ${wanted}, but is ${shown}.`)
}

/** Throws unless `options` is an object whose keys are all `known`. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null)
    throw invalid('options', `an object such as { ${known[0]} }`, options)
  const stray = Object.keys(options).find((key) => !known.includes(key))
  if (stray !== undefined)
    throw new TypeError(`Unknown option '${stray}'. The choices are ${known.join(', ')}.`)
}
