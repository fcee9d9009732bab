import type { Place } from '../problems/place'
import type { Problems } from '../problems/problems'
import { show } from '../problems/wording'
import { type NumberKind, narrow, parseNumber } from './numbers'

/** Attributes by their names in lower case. It has no prototype. */
export type AttributeTexts = Readonly<Record<string, string | undefined>>

/** A number, or the name after a `$`. */
export type Amount = number | string

/**
 * Reads one element's attributes. Where one is bad it notes a problem and gives a harmless value,
 * so that the rest are checked too. Those that nobody asks for are unknown.
 */
export class Attributes {
  private readonly asked = ['desc']

  constructor(
    readonly place: Place,
    private readonly texts: AttributeTexts,
    readonly problems: Problems,
  ) {}

  fail(cause: string): void {
    this.problems.add(this.place, cause)
  }

  /** Trimmed. An empty attribute counts as absent. */
  text(name: string): string | undefined {
    this.asked.push(name)
    return this.texts[name]?.trim() || undefined
  }

  /** One of `choices`, in whatever letter case it was written. */
  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const text = this.text(name)
    const choice = choices.find((each) => each.toLowerCase() === text?.toLowerCase())
    if (text !== undefined && choice === undefined)
      this.problems.addUnknown(this.place, name, text, new Set(choices))
    return choice
  }

  flag(name: string): boolean {
    const text = this.text(name) ?? 'false'
    if (!/^(true|false|1|0)$/i.test(text)) this.fail(`${name} must be true or false, but is ${show(text)}.`)
    return /^(true|1)$/i.test(text)
  }

  toNumber(name: string, text: string, kind: NumberKind): number {
    const value = parseNumber(text, kind)
    if (typeof value === 'number') return value
    this.fail(`${name} must be ${value}, but is ${show(text)}.`)
    return 1
  }

  toAmount(name: string, text: string, kind: NumberKind): Amount {
    const named = /^\$([\p{L}_][\p{L}\p{N}_.-]*)$/u.exec(narrow(text))
    return named ? named[1] : this.toNumber(name, text, kind)
  }

  amount(name: string, kind: NumberKind): Amount | undefined {
    const text = this.text(name)
    return text === undefined ? undefined : this.toAmount(name, text, kind)
  }

  /** Reports the attributes that were not asked for, and are not among `others`. */
  finish(others: readonly string[] = []): void {
    for (const name in this.texts) {
      if (this.asked.includes(name) || others.includes(name)) continue
      this.problems.addUnknown(this.place, 'attribute', name, new Set([...this.asked, ...others]))
    }
  }
}

/** Lowers the names, and leaves out those that belong to XML namespaces and schemas. */
export function normalizeNames(
  written: Record<string, string>,
  place: Place,
  problems: Problems,
): AttributeTexts {
  const names = Object.keys(written)
  if (names.every((name) => /^(?!xmlns$)[a-z_]+$/.test(name))) return written
  const texts: Record<string, string> = Object.create(null)
  for (const name of names) {
    const lower = name.toLowerCase()
    if (/:|^xmlns$|schemalocation$/.test(lower)) continue
    if (lower in texts) problems.add(place, `The attribute ${show(lower)} is given twice.`)
    texts[lower] = written[name]
  }
  return texts
}
