import { XmlElement, XmlText } from '@rgrove/parse-xml'
import type { Place, Text } from '../problems/place'
import type { Problems } from '../problems/problems'
import { show } from '../problems/wording'
import { toAttributeTexts } from './attribute-texts'
import { Attributes } from './attributes'
import { placeOf } from './parse'

/** Each spelling's name. These are constants, which compare faster than pieces of the file do. */
const ELEMENTS = new Map([
  ...['strategy', 'strategys', 'scheme', 'animation', 'group', 'single'].map((name) => [name, name] as const),
  ['strategies', 'strategys'],
])

const NO_ELEMENTS: readonly Element[] = []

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
    this.name = ELEMENTS.get(xml.name) ?? toPlainName(xml.name)
  }

  get isKnown(): boolean {
    return ELEMENTS.has(this.name)
  }

  /** The elements in it. Text between them is a problem, and so is any that is not `allowed`, if that is given. */
  children(allowed?: readonly string[]): readonly Element[] {
    const nodes = this.xml.children
    if (nodes.length === 0) return NO_ELEMENTS
    const children = new Array<Element>(nodes.length)
    let count = 0
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i]
      if (node instanceof XmlElement) {
        const child = new Element(node, this.place.text, this.problems)
        if (!allowed || child.isOneOf(allowed, this.name)) children[count++] = child
      } else if (node instanceof XmlText && node.text.trim() !== '') this.refuseText(node)
    }
    return children.slice(0, count)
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

  private refuseText({ start, text }: XmlText): void {
    const place = skipBlanks(placeOf(this.place.text, start))
    this.problems.add(place, `Stray text ${show(text.trim())}. Put a remark inside <!-- and -->.`)
  }
}

function toPlainName(written: string): string {
  const name = written.slice(written.indexOf(':') + 1).toLowerCase()
  return ELEMENTS.get(name) ?? name
}

const BLANK = /\s+|<!--.*?-->/sy

/** The parser joins the texts on both sides of a comment, so their offsets are no guide. */
function skipBlanks({ text, offset }: Place): Place {
  let end = offset
  for (BLANK.lastIndex = offset; BLANK.test(text.content); ) end = BLANK.lastIndex
  return { text, offset: end }
}
