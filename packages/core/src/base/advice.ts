// What an error says to someone who has given a name that does not exist. Each sentence has a space before it.

import { OPTION_NAMES } from './option-names'

/** Empty if none is close. */
export function suggest(name: string, known: readonly string[]): string {
  const typed = name.slice(0, 64).toLowerCase()
  let advice = ''
  // Up to about one letter in three may be wrong.
  let least = typed.length < 3 ? 1 : typed.length / 3 + 0.5
  for (const other of known) {
    const distance = editDistance(typed, other.slice(0, 99).toLowerCase().replace('-', ''))
    if (distance >= least) continue
    advice = ` Did you mean '${other}'?`
    least = distance
  }
  return advice
}

/** For an option that belongs elsewhere, or has another name here. Undefined for any other. */
export function placeOf(option: string, known: readonly string[]): string | undefined {
  if (option === 'easing' && known.includes('ease')) return " Did you mean 'ease'?"
  if (OPTION_NAMES.includes(option)) return ' It is an option of playTween and queueTween.'
  if (/^(duration|ease|easing)$/.test(option) && !known.includes('duration'))
    return ' It is an option of a step, such as to.'
  if (
    /^(repeat|loop|times|yoyo|alternate|repeatDelay|gap|fresh)$/.test(option) &&
    !/times|mode/.test(known.join())
  )
    return ' Put the action in repeat(action, { times, yoyo, gap }).'
  if (option === 'additive') return ' It is an option of by and from.'
  return /^(stagger|onAllEnded)$/.test(option) ? ' It is an option of playTweens.' : undefined
}

/** A swap of neighbours is one edit. */
function editDistance(a: string, b: string): number {
  const rows = [[...Array(b.length + 1).keys()]]
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1]
    for (let j = 0; j < b.length; j++) {
      const swap = a[i] === b[j - 1] && a[i - 1] === b[j] ? rows[i - 1][j - 1] + 1 : Infinity
      row.push(Math.min(row[j] + 1, rows[i][j + 1] + 1, rows[i][j] + +(a[i] !== b[j]), swap))
    }
    rows.push(row)
  }
  return rows[a.length][b.length]
}
