import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml'
import { DEEPEST, MOST_ELEMENTS } from '../limits'
import type { Place, Text } from '../problems/place'
import type { Problems } from '../problems/problems'
import { type Fault, findMistake, findTooDeep } from './malformed'

// A file may be bare definitions, and XML wants one root. So every file is given one.
const ROOT = 'scheme-file'
const OPENING = `<${ROOT}>`
const CLOSING = `</${ROOT}>`

/** One of the things that may come before the first element. The captured ones cannot stand inside a root. */
const PROLOG = /\s+|<!--.*?-->|(<\?xml\s[^<>]*\?>|<!DOCTYPE[^<>[]*(?:\[.*?\]\s*)?>)|<\?.*?\?>/isy

/** The file's content as the children of one element. Undefined, with a problem, if it is not well-formed. */
export function parse(text: Text, problems: Problems): XmlElement | undefined {
  const result = findExcess(text.content) ?? parseBody(text, blankProlog(text.content))
  if (result instanceof XmlElement) return result
  problems.add({ text, offset: result.offset }, result.cause)
  return undefined
}

function parseBody(text: Text, body: string): XmlElement | Fault {
  const xml = OPENING + body + CLOSING
  try {
    const root = parseInAnyCase(xml)
    return isTooDeep(root, 0) ? findTooDeep(body) : root
  } catch (error) {
    // The parser recurses, so anything else is the stack running out.
    if (!(error instanceof XmlError)) return findTooDeep(body)
    const offset = Math.min(offsetOfCharacter(xml, error.pos) - OPENING.length, body.length)
    return findMistake(text, body, { offset, cause: explain(error) })
  }
}

/** An end tag may differ from its start tag in letter case. That is rare, so only a file that fails pays for it. */
function parseInAnyCase(xml: string): XmlElement {
  try {
    return parseXml(xml, { includeOffsets: true }).root as XmlElement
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

/** The parser cannot be stopped half way, and would fill the memory. So this counts what may be start tags. */
function findExcess(content: string): Fault | undefined {
  let count = 0
  for (let offset = content.indexOf('<'); offset >= 0; offset = content.indexOf('<', offset + 1)) {
    const next = content[offset + 1]
    if (next !== '/' && next !== '!' && ++count > MOST_ELEMENTS)
      return { offset, cause: `The file has more than the limit of ${MOST_ELEMENTS} elements. Split it.` }
  }
  return undefined
}

function isTooDeep({ children }: XmlElement, depth: number): boolean {
  return (
    depth > DEEPEST || children.some((child) => child instanceof XmlElement && isTooDeep(child, depth + 1))
  )
}

/** The parser's errors count code points. */
function offsetOfCharacter(xml: string, count: number): number {
  let offset = 0
  for (let i = 0; i < count; i++) offset += (xml.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1
  return offset
}

function explain(error: XmlError): string {
  const message = error.message.slice(0, error.message.indexOf(' (line ')).slice(0, 200)
  return message.startsWith('Named entity') ? `${message}. Entities are not expanded` : message
}
