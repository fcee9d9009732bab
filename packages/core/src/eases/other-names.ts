const POWERS = ['', 'quad', 'cubic', 'quart', 'quint']

/** This library's name for a curve of GSAP, anime.js, tween.js or easings.net. Undefined if it is none of theirs. */
export function ourNameFor(theirs: string): string | undefined {
  const [, words, numbers = ''] = /^([^(]*)(\(.*\))?/.exec(
    theirs.toLowerCase().replace('easing', ''),
  ) as string[]
  if (/none|linear|power0/.test(words)) return 'linear'
  const [found, power] =
    /quad|cubic|quart|quint|sin|expo|circ|back|elastic|bounce|strong|power([1-4])/.exec(words) ?? []
  const family = found === 'strong' ? 'quint' : found === 'sin' ? 'sine' : (POWERS[+power] ?? found)
  const rest = words.replace(/quint|sin[a-z]*?(?=in|out|$|\W)/g, '')
  // GSAP's bare names ease out.
  const form = /in/.test(rest) ? (/out/.test(rest) ? 'InOut' : 'In') : 'Out'
  return family && !/out\W*in|bezier/.test(words)
    ? family + form + (/back|elastic/.test(family) ? numbers : '')
    : undefined
}
