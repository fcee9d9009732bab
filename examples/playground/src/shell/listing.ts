import { byId, element } from './dom'

const REGION = /\/\/ #region shown\n(.*?)\n *\/\/ #endregion/gs
const TOKEN =
  /(\/\/.*|\/\*\*.*\*\/)|('[^']*')|\b(const|let|function|for|of|if|else|return|new)\b|\b(\d[\d._]*)|(\w+)(?=\()/g
const TOKEN_CLASSES = ['comment', 'string', 'keyword', 'number', 'call']

function outdent(code: string): string {
  const indent = code.search(/\S/)
  return code.replace(new RegExp(`^ {${indent}}`, 'gm'), '').replace(/^export /gm, '')
}

function highlight(code: string): (Node | string)[] {
  const parts: (Node | string)[] = []
  let done = 0
  for (const match of code.matchAll(TOKEN)) {
    const kind = TOKEN_CLASSES[match.slice(1).findIndex(Boolean)]
    parts.push(code.slice(done, match.index), element('span', kind, match[0]))
    done = match.index + match[0].length
  }
  return [...parts, code.slice(done)]
}

/** Lists the marked regions of the page's own source files, so that what is shown is what runs. */
export function showListing(id: string, ...sources: string[]): void {
  const regions = sources.flatMap((source) => [...source.replaceAll('\r', '').matchAll(REGION)])
  const code = regions.map((region) => outdent(region[1])).join('\n\n')
  const block = element('pre', '', element('code', '', ...highlight(code)))
  block.tabIndex = 0
  byId(id).append(element('h2', '', 'The code'), block)
}
