import { LARGEST_NUMBER } from '../limits'

/** Which numbers make sense in a place. A `count` is whole. */
export type NumberKind = 'any' | 'notNegative' | 'positive' | 'count' | 'positiveCount'

const KINDS: Readonly<Record<NumberKind, readonly [wanted: string, accepts: (value: number) => boolean]>> = {
  any: ['a number', () => true],
  notNegative: ['a number, 0 or more', (value) => value >= 0],
  positive: ['a number above 0', (value) => value > 0],
  count: ['a whole number, 0 or more', (value) => Number.isInteger(value) && value >= 0],
  positiveCount: ['a whole number, 1 or more', (value) => Number.isInteger(value) && value >= 1],
}

const DECIMAL = /^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i
const THOUSANDS = /^[1-9]\d{0,2},000$/

/** Full-width digits and signs as their plain twins. */
export function narrow(text: string): string {
  return text.normalize('NFKC').replaceAll('−', '-')
}

/** The number, or else what was wanted in its place. A comma is a decimal point. */
export function parseNumber(text: string, kind: NumberKind): number | string {
  const [wanted, accepts] = KINDS[kind]
  const plain = DECIMAL.test(text) ? text : narrow(text)
  if (!DECIMAL.test(plain)) return wanted
  // Nobody gives a count three decimals, so this one would be misread.
  if (!accepts(0.5) && THOUSANDS.test(plain)) return `${wanted}, without a thousands separator`
  const value = Number(plain.replace(',', '.'))
  if (Math.abs(value) > LARGEST_NUMBER) return `${wanted}, within ±${LARGEST_NUMBER.toExponential()}`
  return accepts(value) ? value : wanted
}

/** The items between semicolons, trimmed. Empty ones at the end are dropped. */
export function splitList(text: string): string[] {
  const items = text.split(/[;；]/).map((item) => item.trim())
  while (items.at(-1) === '') items.pop()
  return items
}

/** The form in which ids are compared: `7`, `'7'` and `'007'` are one id. */
export function toId(id: string | number): string {
  const text = String(id).trim()
  return /^\d+$/.test(text) ? text.replace(/^0+(?=\d)/, '') : text
}
