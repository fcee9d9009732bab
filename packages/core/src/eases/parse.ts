import { invalid } from '../base/errors'
import { back, elastic, FORMS } from './built-in'
import { CubicBezier } from './cubic-bezier'
import type { Easing } from './ease'
import { LinearStops } from './linear-stops'
import { Steps } from './steps'

const LARGEST = 1e5

/** NaN for anything but a number of a size that keeps its ease within bounds. */
function toNumber(text: string): number {
  return text !== '' && Math.abs(Number(text)) <= LARGEST ? Number(text) : Number.NaN
}

function parseBezier(parts: string[]): Easing | false {
  const [x1, y1, x2, y2] = parts.map(toNumber)
  const valid = parts.length === 4 && x1 >= 0 && x1 <= 1 && x2 >= 0 && x2 <= 1 && !Number.isNaN(y1 + y2)
  return valid && new CubicBezier(x1, y1, x2, y2)
}

function parseSteps([first, position = 'end', extra]: string[]): Easing | false {
  const count = toNumber(first)
  const valid =
    /^((jump-)?(start|end)|jump-(both|none))$/.test(position) &&
    extra === undefined &&
    Number.isInteger(count) &&
    count >= (/none/.test(position) ? 2 : 1)
  return valid && new Steps(count, /start|both/.test(position), /end|both/.test(position))
}

function parseStops(parts: string[]): Easing | false {
  const inputs: number[] = []
  const outputs: number[] = []
  for (const part of parts) {
    const words = part.split(/\s+/)
    const [output, extra] = words.filter((word) => !word.endsWith('%')).map(toNumber)
    const places = words.filter((word) => word.endsWith('%')).map((word) => toNumber(word.slice(0, -1)) / 100)
    if (places.length > 2 || extra !== undefined || ![output, ...places].every(Number.isFinite)) return false
    for (const place of places.length > 0 ? places : [Number.NaN]) {
      inputs.push(place)
      outputs.push(output)
    }
  }
  return parts.length >= 2 && new LinearStops(inputs, outputs)
}

function parseBack(parts: string[], form: number): Easing | false {
  const [overshoot] = parts.map(toNumber)
  return parts.length === 1 && !Number.isNaN(overshoot) && back(form, overshoot)
}

function parseElastic(parts: string[], form: number): Easing | false {
  const [amplitude, period] = parts.map(toNumber)
  const valid = amplitude >= 1 && (parts.length === 1 || (parts.length === 2 && period >= 1 / LARGEST))
  return valid && elastic(form, amplitude, period)
}

type Parser = (parts: string[], form: number) => Easing | false

const FUNCTIONS: Readonly<Record<string, readonly [parse: Parser, usage: string]>> = {
  'cubic-bezier': [parseBezier, '(x1, y1, x2, y2), with x1 and x2 from 0 to 1'],
  steps: [parseSteps, '(count, jump-start|end|both|none), with a count above 0'],
  linear: [parseStops, '(0, 0.25 75%, 1), with two stops or more'],
  back: [parseBack, '(overshoot)'],
  elastic: [parseElastic, '(amplitude, period), with an amplitude of 1 or more and a period above 0'],
}

/** Reads an ease that takes arguments. Undefined if `text` names none; throws if its arguments are bad. */
export function parseEase(text: string): Easing | undefined {
  const call = /^(cubic-bezier|steps|linear|(back|elastic)(InOut|In|Out))\(([^)]*)(\)?)$/.exec(text)
  if (!call) return undefined
  const [, name, family, form, list, closing] = call
  const [parse, usage] = FUNCTIONS[family ?? name]
  const parts = list.split(',').map((part) => part.trim())
  const easing = closing && parse(parts, FORMS[form])
  if (!easing) throw invalid('ease', `written as ${name}${usage}`, text)
  return easing
}
