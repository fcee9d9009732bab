import { type Ease, getEase } from 'bitecs-tween'
import { show } from '../problems/wording'
import { explainSeparators, isAmbiguous, narrow } from './numbers'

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
  const hasDecimalCommas = hasOtherSeparators || ease.startsWith('back')
  // Where commas separate the arguments, only a list that looks like one number is in doubt.
  const doubtful = ease
    .split(hasDecimalCommas ? /[();%\s]|,(?!\d)/ : /[()]/)
    .find((each) => isAmbiguous(each.trim()))
  if (doubtful)
    throw new RangeError(`ease has the number ${show(doubtful)}.${explainSeparators(doubtful.trim())}`)
  return hasDecimalCommas ? ease.replace(/(\d),(?=\d)/g, '$1.').replaceAll(';', ',') : ease
}
