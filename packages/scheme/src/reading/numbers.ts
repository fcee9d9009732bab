import { LARGEST_NUMBER } from '../limits'

/**
 * Which numbers make sense in a place. A `count` is whole.
 *
 * @example
 * const optional = (step: SchemeStep, name: string, kind: NumberKind) => (step.has(name) ? step.number(name, kind) : 1)
 */
export type NumberKind = 'any' | 'notNegative' | 'positive' | 'count' | 'positiveCount'

const WANTED: Readonly<Record<NumberKind, string>> = {
  any: 'a number',
  notNegative: 'a number, 0 or more',
  positive: 'a number above 0',
  count: 'a whole number, 0 or more',
  positiveCount: 'a whole number, 1 or more',
}

const USUAL = /^-?\d{1,15}(?:\.\d+)?$/
const DECIMAL = /^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i
/** Its comma may be a decimal point, or may separate thousands. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2},\d{3}$/
const GROUPED = /^[+-]?\d{1,3}([,.\s'’])\d{2,3}(?:\1\d{2,3}){0,9}(?:[.,]\d+)?$/

/** Full-width digits and signs as their plain twins. */
export function narrow(text: string): string {
  return text.normalize('NFKC').replaceAll('−', '-')
}

/** The number, or else what was wanted in its place. A comma is a decimal point, unless that is in doubt. */
export function parseNumber(text: string, kind: NumberKind): number | string {
  const isCount = kind === 'count' || kind === 'positiveCount'
  let plain = text
  if (!USUAL.test(text)) {
    plain = narrow(text)
    if (!DECIMAL.test(plain) || AMBIGUOUS.test(plain)) return WANTED[kind]
    plain = plain.replace(',', '.')
  }
  const value = Number(plain)
  if (Math.abs(value) > LARGEST_NUMBER) return `${WANTED[kind]}, within ±${LARGEST_NUMBER.toExponential()}`
  const isLargeEnough =
    kind === 'any' || value > 0 || (value === 0 && (kind === 'notNegative' || kind === 'count'))
  return isLargeEnough && (!isCount || Number.isInteger(value)) ? value : WANTED[kind]
}

export function isAmbiguous(text: string): boolean {
  return AMBIGUOUS.test(text)
}

/** For a number that was refused, a sentence on its separators with a space before it. Empty if they are fine. */
export function explainSeparators(text: string): string {
  const plain = narrow(text)
  if (isAmbiguous(plain)) {
    const [whole, fraction] = ['', '.'].map((comma) => Number(plain.replace(',', comma)))
    return ` That may mean ${whole} or ${fraction}. Write the one that you mean, without a thousands separator.`
  }
  if (DECIMAL.test(plain)) return ''
  if (GROUPED.test(plain))
    return ' Write a number without thousands separators, and put ; between two numbers.'
  return /\d[,\s]+[+-]?[\d$]/.test(plain.slice(0, 80)) ? ' Put ; between two numbers.' : ''
}

/** The items of a trimmed text, trimmed themselves. Empty ones at the end are dropped. */
export function splitList(text: string): string[] {
  if (text === '') return []
  const plain = text.includes('；') ? text.replaceAll('；', ';') : text
  // On short texts, this is several times as fast as split.
  let count = 1
  for (let at = plain.indexOf(';'); at >= 0; at = plain.indexOf(';', at + 1)) count++
  const items = new Array<string>(count)
  for (let i = 0, start = 0; i < count; i++) {
    const end = i < count - 1 ? plain.indexOf(';', start) : plain.length
    items[i] = plain.slice(start, end).trim()
    start = end + 1
  }
  while (items.at(-1) === '') items.pop()
  return items
}

/** The form in which ids are compared: `7`, `'7'` and `'007'` are one id. */
export function toId(id: string | number): string {
  const text = String(id).trim()
  return text[0] === '0' && /^\d+$/.test(text) ? text.replace(/^0+(?=\d)/, '') : text
}
