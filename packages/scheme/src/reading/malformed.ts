// The parser stops where it can no longer go on, which may be far below the mistake. This looks back for that.
import { DEEPEST } from '../limits'
import type { Text } from '../problems/place'
import { attributesAt } from '../problems/start-tag'
import { show } from '../problems/wording'

export interface Fault {
  readonly offset: number
  readonly cause: string
}

interface Opened {
  readonly offset: number
  readonly name: string
  /** An element inside that took this one's end tag, to judge by the indentation, and so lacks its own. */
  taker?: Opened
}

const MARKUP =
  /<(?:!--.*?-->|!\[CDATA\[.*?\]\]>|\?.*?\?>|(\/?)([^\s!?/<>]+)[^<>"']*(?:(?:"[^<"]*"|'[^<']*')[^<>"']*){0,200}>)/sy
const END_TAG = /^<\/([^\s<>]*)/

/** The mistake behind the fault at which the parser stopped. `body` is the text with its prolog blanked. */
export function findMistake(text: Text, body: string, stop: Fault): Fault {
  const { open, unfinished } = follow(body.slice(0, stop.offset))
  if (open.length > DEEPEST) return tooDeep(open)
  let fault = stop
  if (unfinished >= 0) fault = inMarkup(body, unfinished, stop)
  else if (stop.cause.startsWith('Missing end tag')) fault = atEndTag(text, body, open, stop.offset)
  return { offset: fault.offset, cause: `Malformed XML: ${fault.cause}.` }
}

/** For a text that is known to nest too deep. */
export function findTooDeep(body: string): Fault {
  return tooDeep(follow(body).open)
}

function tooDeep(open: readonly Opened[]): Fault {
  return {
    offset: open[DEEPEST]?.offset ?? 0,
    cause: `The elements nest deeper than the limit of ${DEEPEST}.`,
  }
}

/**
 * The elements that are open at the end of `sound`, or where they get too many. `unfinished` is the start of the
 * markup that it ends in, or -1.
 */
function follow(sound: string): { open: Opened[]; unfinished: number } {
  const open: Opened[] = []
  for (let offset = sound.indexOf('<'); offset >= 0; offset = sound.indexOf('<', MARKUP.lastIndex)) {
    MARKUP.lastIndex = offset
    const match = MARKUP.exec(sound)
    if (!match) return { open, unfinished: offset }
    const [written, slash, name] = match
    if (slash) close(sound, open, offset)
    else if (name && open.push({ offset, name }) > DEEPEST) break
    else if (name && written.endsWith('/>')) open.pop()
  }
  return { open, unfinished: -1 }
}

function close(body: string, open: Opened[], offset: number): void {
  const closed = open.pop()
  const parent = open.at(-1)
  const indent = indentAt(body, offset)
  if (closed && parent && indent < indentAt(body, closed.offset) && indent === indentAt(body, parent.offset))
    parent.taker ??= closed.taker ?? closed
}

/** NaN unless the tag is the first thing on its line. */
function indentAt(body: string, offset: number): number {
  let start = offset
  while (body[start - 1] === ' ' || body[start - 1] === '\t') start--
  return start === 0 || body[start - 1] === '\n' ? offset - start : Number.NaN
}

/** Where the parser wanted the end tag of the last of `open`. */
function atEndTag(text: Text, body: string, open: readonly Opened[], offset: number): Fault {
  const innermost = open.at(-1)
  const ending = END_TAG.exec(body.slice(offset, offset + 80))?.[1]
  const isEndOf = ({ name }: Opened): boolean => name.toLowerCase() === ending?.toLowerCase()
  if (innermost && (offset === body.length || open.some(isEndOf))) {
    const unclosed = innermost.taker ?? innermost
    const name = unclosed.name.slice(0, 80)
    return { offset: unclosed.offset, cause: `Missing end tag for element ${name}, which opens here` }
  }
  if (ending === undefined) return { offset, cause: 'This is not the start of an element' }
  const still =
    innermost && `. The open one is ${show(innermost.name)}, from line ${text.locate(innermost.offset).line}`
  return { offset, cause: `</${ending}> closes no element${still ?? ''}` }
}

/** Where the parser stopped inside the tag or the comment at `start`. */
function inMarkup(body: string, start: number, stop: Fault): Fault {
  if (body.startsWith('<!--', start))
    return body.startsWith('<!--', stop.offset - 2) ? { offset: start, cause: 'Unclosed comment' } : stop
  if ('!?'.includes(body[start + 1])) return stop
  if (stop.cause.startsWith('Unclosed end tag')) return { offset: start, cause: stop.cause }
  for (const { name, offset, quoted, end } of attributesAt(body, start)) {
    if (offset >= stop.offset) break
    if (quoted === '') return { offset, cause: `${show(name)} needs = and a value in straight quotes` }
    if (runsOn(quoted, body[end]))
      return { offset, cause: `The value of ${show(name)} has no closing quote (${quoted[0]})` }
  }
  const lacksEnd = stop.cause.startsWith('Unclosed start tag') && (body[stop.offset] ?? '<') === '<'
  return lacksEnd ? { offset: start, cause: `${stop.cause}. It needs > or />` } : stop
}

/** Whether the quote that ends a value is missing, or is in truth the start of something later. */
function runsOn(quoted: string, next = ' '): boolean {
  if (quoted.length < 2 || quoted.at(-1) !== quoted[0]) return true
  const value = quoted.slice(1, -1).trimEnd()
  return value.endsWith('=') ? /\s|</.test(value) : value.includes('<') && !/[\s/>]/.test(next)
}
