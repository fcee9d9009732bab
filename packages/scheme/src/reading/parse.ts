import { parseXml, type XmlElement, XmlError } from '@rgrove/parse-xml'
import { DEEPEST, MOST_ELEMENTS } from '../limits'
import type { Place, Text } from '../problems/place'
import type { Problems } from '../problems/problems'

// A file may be bare definitions, and XML wants one root. So every file is given one.
const ROOT = 'scheme-file'
const OPENING = `<${ROOT}>`
const CLOSING = `</${ROOT}>`

const TOO_DEEP = `The elements nest deeper than the limit of ${DEEPEST}.`

/** One of the things that may come before the first element. The captured ones cannot stand inside a root. */
const PROLOG = /\s+|<!--.*?-->|(<\?xml\s[^<>]*\?>|<!DOCTYPE[^<>[]*(?:\[.*?\]\s*)?>)|<\?.*?\?>/isy
const MARKUP =
  /<(?:!--.*?(?:-->|$)|!\[CDATA\[.*?(?:\]\]>|$)|\/|[^!?<>][^<>"']*(?:(?:"[^<"]*"|'[^<']*')[^<>"']*){0,200}>)/sy

/** The file's content as the children of one element. Undefined, with a problem, if it is not well-formed. */
export function parse(text: Text, problems: Problems): XmlElement | undefined {
  const xml = OPENING + blankProlog(text.content) + CLOSING
  const body = xml.slice(OPENING.length, -CLOSING.length)
  const excess = findExcess(body)
  if (excess) {
    problems.add({ text, offset: excess.offset }, excess.cause)
    return undefined
  }
  try {
    return parseInAnyCase(xml)
  } catch (error) {
    if (error instanceof XmlError) {
      const offset = Math.min(offsetOfCharacter(xml, error.pos) - OPENING.length, body.length)
      problems.add({ text, offset }, `Malformed XML: ${explain(error, body.slice(offset, offset + 80))}.`)
    } else problems.add({ text, offset: 0 }, TOO_DEEP)
    return undefined
  }
}

/** An end tag may differ from its start tag in letter case. That is rare, so only a file that fails pays for it. */
function parseInAnyCase(xml: string): XmlElement | undefined {
  try {
    return parseXml(xml, { includeOffsets: true }).root ?? undefined
  } catch (error) {
    const lowered = xml.replace(/<\/?[\w:.-]+/g, (tag) => tag.toLowerCase())
    if (lowered === xml || !(error instanceof XmlError && error.message.startsWith('Missing end')))
      throw error
    return parseInAnyCase(lowered)
  }
}

export function placeOf(text: Text, start: number): Place {
  return { text, offset: start - OPENING.length }
}

/** Turns the declaration and the doctype into spaces. No entity of a doctype is ever known, so none is expanded. */
function blankProlog(content: string): string {
  let prolog = ''
  PROLOG.lastIndex = 0
  for (let match = PROLOG.exec(content); match; match = PROLOG.exec(content))
    prolog += match[1] === undefined ? match[0] : ' '.repeat(match[0].length)
  return prolog + content.slice(prolog.length)
}

/** Applies the limits before the parser, which would fill the memory or the stack first. */
function findExcess(body: string): { offset: number; cause: string } | undefined {
  let depth = 0
  let count = 0
  for (let offset = body.indexOf('<'), end = 0; offset >= 0; offset = body.indexOf('<', end)) {
    // Not exec, whose results would be a tenth of all that a load allocates.
    MARKUP.lastIndex = offset
    const isMarkup = MARKUP.test(body)
    end = isMarkup ? MARKUP.lastIndex : offset + 1
    if (!isMarkup || body[offset + 1] === '!') continue
    if (body[offset + 1] === '/') depth--
    else if (++count > MOST_ELEMENTS)
      return { offset, cause: `The file has more than the limit of ${MOST_ELEMENTS} elements. Split it.` }
    else if (depth >= DEEPEST) return { offset, cause: TOO_DEEP }
    else if (body[end - 2] !== '/') depth++
  }
  return undefined
}

/** The parser's errors count code points. */
function offsetOfCharacter(xml: string, count: number): number {
  let offset = 0
  for (let i = 0; i < count; i++) offset += (xml.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1
  return offset
}

function explain(error: XmlError, rest: string): string {
  const message = error.message.slice(0, error.message.indexOf(' (line ')).slice(0, 200)
  if (message.startsWith('Named entity')) return `${message}. Entities are not expanded`
  if (!message.endsWith(ROOT)) return message
  const endTag = /^<\/[^<>\n]*>/.exec(rest)
  return endTag ? `${endTag[0]} closes no element` : 'This is not the start of an element'
}
