import { atAttribute, type Place } from '../problems/place'
import type { Problems } from '../problems/problems'
import { show } from '../problems/wording'

/** An element's attributes: their names in lower case, and their values trimmed. */
export interface AttributeTexts {
  readonly names: readonly string[]
  readonly values: readonly string[]
}

/** Lowers the names, and leaves out those that belong to XML namespaces and schemas. */
export function toAttributeTexts(
  written: Record<string, string>,
  place: Place,
  problems: Problems,
): AttributeTexts {
  const names = Object.keys(written)
  // Most elements of a large file are classic strategies, which can share their names.
  if (names.length === 2 && names[0] === 'id' && names[1] === 'param')
    return { names: CLASSIC, values: [written.id.trim(), written.param.trim()] }
  if (!names.every(isPlain)) return normalize(written, place, problems)
  const values = names.slice()
  for (let i = 0; i < names.length; i++) values[i] = written[names[i]].trim()
  return { names, values }
}

function normalize(written: Record<string, string>, place: Place, problems: Problems): AttributeTexts {
  const texts = new Map<string, string>()
  for (const name in written) {
    const lower = name.toLowerCase()
    if (/:|^xmlns$|schemalocation$/.test(lower)) continue
    if (texts.has(lower))
      problems.add(atAttribute(place, lower), `The attribute ${show(lower)} is given twice.`)
    texts.set(lower, written[name].trim())
  }
  return { names: [...texts.keys()], values: [...texts.values()] }
}

/** The attribute names of a classic strategy. */
export const CLASSIC: readonly string[] = ['id', 'param']

const PLAIN = /^(?!xmlns$)[a-z]{1,13}$/

function isPlain(name: string): boolean {
  return name === 'id' || name === 'param' || PLAIN.test(name)
}
