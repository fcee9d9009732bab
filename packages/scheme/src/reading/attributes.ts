import { atAttribute, type Place } from '../problems/place'
import type { Problems } from '../problems/problems'
import { show } from '../problems/wording'
import type { AttributeTexts } from './attribute-texts'
import { explainSeparators, type NumberKind, narrow, parseNumber } from './numbers'

export const NONE: readonly string[] = []

/** A number, or the name after a `$`. */
export type Amount = number | string

/**
 * Reads one element's attributes. Where one is bad it notes a problem and gives a harmless value,
 * so that the rest are checked too. Those that nobody asks for are unknown.
 */
export class Attributes {
  /** Made at the first question, which is the only one for most elements. */
  private asked: string[] | undefined = undefined

  constructor(
    readonly place: Place,
    readonly texts: AttributeTexts,
    readonly problems: Problems,
    /** The strategy whose attributes they are. */
    private readonly owner?: string,
  ) {}

  /** Notes a problem of the element, or of one of its attributes. */
  fail(cause: string, attribute?: string): void {
    this.problems.add(atAttribute(this.place, attribute), cause)
  }

  /** An empty attribute counts as absent. */
  text(name: string): string | undefined {
    if (this.asked) this.asked.push(name)
    else this.asked = [name]
    const index = this.texts.names.indexOf(name)
    return index < 0 ? undefined : this.texts.values[index] || undefined
  }

  /** One of `choices`, in whatever letter case it was written. */
  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const text = this.text(name)
    if (text === undefined || choices.includes(text as Choice)) return text as Choice | undefined
    const lower = text.toLowerCase()
    for (const choice of choices) if (choice.toLowerCase() === lower) return choice
    this.problems.addUnknown(atAttribute(this.place, name), name, text, new Set(choices))
    return undefined
  }

  flag(name: string): boolean {
    const text = this.text(name)
    if (text === undefined) return false
    if (!/^(true|false|1|0)$/i.test(text))
      this.fail(`${name} must be true or false, but is ${show(text)}.`, name)
    return /^(true|1)$/i.test(text)
  }

  /** @param attribute Where `text` is from, if `name` is only what a message calls it. */
  toNumber(name: string, text: string, kind: NumberKind, attribute = name): number {
    const value = parseNumber(text, kind)
    if (typeof value === 'number') return value
    const title = this.owner === undefined ? name : `${this.owner}'s ${show(name)}`
    this.fail(`${title} must be ${value}, but is ${show(text)}.${explainSeparators(text)}`, attribute)
    return 1
  }

  toAmount(name: string, text: string, kind: NumberKind, attribute = name): Amount {
    const named =
      (text[0] === '$' || text[0] === '＄') && /^\$([\p{L}_][\p{L}\p{N}_.-]*)$/u.exec(narrow(text))
    return named ? named[1] : this.toNumber(name, text, kind, attribute)
  }

  amount(name: string, kind: NumberKind): Amount | undefined {
    const text = this.text(name)
    return text === undefined ? undefined : this.toAmount(name, text, kind)
  }

  /** Reports the attributes that were not asked for, and are not among `others`. */
  finish(others = NONE): void {
    const { names } = this.texts
    const { asked = NONE } = this
    let known: Set<string> | undefined
    for (let i = 0; i < names.length; i++) {
      const name = names[i]
      if (name === 'desc' || asked.includes(name) || others.includes(name)) continue
      if (this.problems.isBeyond(this.place)) return
      known ??= new Set(['desc', ...asked, ...others])
      this.problems.addUnknown(atAttribute(this.place, name), 'attribute', name, known)
    }
  }
}
