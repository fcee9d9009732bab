import { XmlElement, XmlText } from '@rgrove/parse-xml'
import type { Place, Text } from '../problems/place'
import type { Problems } from '../problems/problems'
import { show } from '../problems/wording'
import { Attributes, toAttributeTexts } from './attributes'
import { placeOf } from './parse'

const ELEMENTS = new Set(['strategy', 'strategys', 'scheme', 'animation', 'group', 'single'])

/** An XML element, whatever its letter case and namespace. */
export class Element extends Attributes {
  readonly name: string

  constructor(
    private readonly xml: XmlElement,
    text: Text,
    problems: Problems,
  ) {
    const place = placeOf(text, xml.start)
    super(place, toAttributeTexts(xml.attributes, place, problems), problems)
    const name = ELEMENTS.has(xml.name) ? xml.name : xml.name.slice(xml.name.indexOf(':') + 1).toLowerCase()
    this.name = name === 'strategies' ? 'strategys' : name
  }

  get isKnown(): boolean {
    return ELEMENTS.has(this.name)
  }

  /** All the elements in it. Text between them is a problem. */
  children(): Element[] {
    const { text } = this.place
    const children: Element[] = []
    for (let i = 0; i < this.xml.children.length; i++) {
      const child = this.xml.children[i]
      if (child instanceof XmlElement) children.push(new Element(child, text, this.problems))
      else if (child instanceof XmlText && child.text.trim() !== '') {
        const place = skipBlanks(placeOf(text, child.start))
        this.problems.add(place, `Stray text ${show(child.text.trim())}. Put a remark inside <!-- and -->.`)
      }
    }
    return children
  }

  /** Whether it is one of those that its parent may hold. If not, that is a problem. */
  isOneOf(allowed: readonly string[], parent: string): boolean {
    if (allowed.includes(this.name)) return true
    const holds = allowed.map((name) => `<${name}>`).join(' and ') || 'no elements'
    if (this.isKnown || allowed.length === 0)
      this.fail(`<${parent}> holds ${holds}, but here is ${show(this.name)}.`)
    else this.problems.addUnknown(this.place, 'element', this.xml.name, new Set(allowed))
    return false
  }

  holding(allowed: readonly string[]): Element[] {
    if (this.xml.children.length === 0) return []
    return this.children().filter((child) => child.isOneOf(allowed, this.name))
  }
}

const BLANK = /\s+|<!--.*?-->/sy

/** The parser joins the texts on both sides of a comment, so their offsets are no guide. */
function skipBlanks({ text, offset }: Place): Place {
  let end = offset
  for (BLANK.lastIndex = offset; BLANK.test(text.content); ) end = BLANK.lastIndex
  return { text, offset: end }
}
