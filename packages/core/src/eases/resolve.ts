import { invalid, unknown } from '../base/errors'
import { builtInEasings } from './built-in'
import { CubicBezier } from './cubic-bezier'
import { CustomEasing } from './custom'
import type { EaseFunction, Easing } from './ease'
import { ourNameFor } from './other-names'
import { parseEase } from './parse'
import { Steps } from './steps'

export const named = /* @__PURE__ */ (() =>
  builtInEasings()
    .set('ease', new CubicBezier(0.25, 0.1, 0.25, 1))
    .set('ease-in', new CubicBezier(0.42, 0, 1, 1))
    .set('ease-out', new CubicBezier(0, 0, 0.58, 1))
    .set('ease-in-out', new CubicBezier(0.42, 0, 0.58, 1))
    .set('step-start', new Steps(1, true, false))
    .set('step-end', new Steps(1, false, true)))()

const CSS = /^(ease|step|linear|cubic-)/i

// Equal texts give one easing, and so one batch. The bound is for games that compute their parameters.
const parsed = new Map<string, Easing>()
const MOST_PARSED = 1000

/** The easings behind the functions that this library hands out. */
export const easingsOfFunctions = new WeakMap<object, Easing>()

export function resolveEase(ease: unknown): Easing {
  if (typeof ease === 'function')
    return easingsOfFunctions.get(ease) ?? new CustomEasing(ease as EaseFunction)
  if (typeof ease !== 'string') throw invalid('ease', "a name such as 'quadOut', or a function", ease)
  return named.get(ease) ?? parsed.get(ease) ?? parseAndKeep(ease)
}

function parseAndKeep(text: string): Easing {
  const trimmed = text.trim()
  // CSS ignores letter case. The other names are this library's, and have one spelling.
  const name = CSS.test(trimmed) ? trimmed.toLowerCase() : trimmed
  const easing = named.get(name) ?? parseEase(name)
  if (!easing) {
    const ours = ourNameFor(trimmed)
    throw unknown(
      'ease',
      text,
      [...named.keys(), 'cubic-bezier()', 'steps()'],
      ours && ` Did you mean '${ours}'?`,
    )
  }
  if (parsed.size >= MOST_PARSED) parsed.clear()
  easing.text = name
  parsed.set(text, easing)
  return easing
}
