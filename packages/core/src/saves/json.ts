import { show } from '../base/errors'
import { isPlainObject } from './names'

/** Of `data`, and of any entry in the table of things. */
export const DEEPEST_JSON = 64

/** Why JSON would not give a value back as it is, or undefined if it would. */
export function flawOf(value: unknown, around: readonly unknown[] = []): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : `it has ${value}`
  if (!Array.isArray(value) && !isPlainObject(value))
    return `it has ${typeof value === 'object' ? `a ${value.constructor?.name}` : show(value)}`
  if (around.includes(value)) return 'it contains itself'
  if (around.length === DEEPEST_JSON) return `it nests deeper than the limit of ${DEEPEST_JSON}`
  const inside = [...around, value]
  // A member that is undefined reads the same once it is left out.
  for (const member of Array.isArray(value)
    ? value
    : Object.values(value).filter((each) => each !== undefined)) {
    const flaw = flawOf(member, inside)
    if (flaw) return flaw
  }
  return undefined
}

/** How deep the brackets of a text nest, found before a parser spends memory on them. */
export function depthOf(text: string): number {
  let deepest = 0
  for (let i = 0, depth = 0, isQuoted = false; i < text.length; i++) {
    const letter = text[i]
    if (letter === '"') isQuoted = !isQuoted
    else if (letter === '\\') i++
    else if (isQuoted) continue
    else if (letter === '[' || letter === '{') deepest = Math.max(deepest, ++depth)
    else if (letter === ']' || letter === '}') depth--
  }
  return deepest
}
