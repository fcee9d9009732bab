import { type Ease, getEase } from 'bitecs-tween'
import { narrow } from '../reading/numbers'

/** The core's ease for a name in any letter case. Throws if there is none. */
export function parseEase(written: string): Ease {
  const ease = withDecimalPoints(narrow(written).toLowerCase())
    .replace(/^([a-z]+?)(inout|in|out)\b/, (_, family: string, form: string) => family + FORMS[form])
    .replace(/ \(/, '(') as Ease
  getEase(ease)
  return ease
}

const FORMS: Readonly<Record<string, string>> = { in: 'In', out: 'Out', inout: 'InOut' }

/** A comma between digits is a decimal point where it cannot be what separates the arguments. */
function withDecimalPoints(ease: string): string {
  const hasOtherSeparators = ease.includes(';') || (/,\s/.test(ease) && !ease.includes('.'))
  if (!hasOtherSeparators && !ease.startsWith('back')) return ease
  return ease.replace(/(\d),(?=\d)/g, '$1.').replaceAll(';', ',')
}
