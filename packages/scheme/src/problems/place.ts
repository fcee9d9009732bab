import { attributesAt } from './start-tag'

/** The text of a file, in which every line ends in a line feed. */
export class Text {
  private lineStarts: number[] | undefined = undefined
  private lastTag: { offset: number; attributes: Map<string, number> } | undefined = undefined

  constructor(
    readonly file: string,
    readonly content: string,
  ) {}

  /** Where the element at `offset` has an attribute, in any letter case. If it has none, where it begins. */
  findAttribute(offset: number, name: string): number {
    if (this.lastTag?.offset !== offset) {
      const attributes = new Map<string, number>()
      for (const each of attributesAt(this.content, offset))
        attributes.set(each.name.toLowerCase(), each.offset)
      this.lastTag = { offset, attributes }
    }
    return this.lastTag.attributes.get(name.toLowerCase()) ?? offset
  }

  locate(offset: number): { line: number; column: number } {
    this.lineStarts ??= findLineStarts(this.content)
    let low = 0
    let high = this.lineStarts.length
    while (high - low > 1) {
      const middle = (low + high) >> 1
      if (this.lineStarts[middle] <= offset) low = middle
      else high = middle
    }
    return { line: low + 1, column: offset - this.lineStarts[low] + 1 }
  }
}

/** Where something begins in a file. */
export interface Place {
  readonly text: Text
  readonly offset: number
  /** Narrows it to this attribute of the element, if it has one. That is looked for only when it is shown. */
  readonly attribute?: string | undefined
}

export function atAttribute({ text, offset }: Place, attribute: string | undefined): Place {
  return { text, offset, attribute }
}

export function locate({ text, offset, attribute }: Place): { file: string; line: number; column: number } {
  return { file: text.file, ...text.locate(attribute ? text.findAttribute(offset, attribute) : offset) }
}

export function showPlace(place: Place): string {
  const { file, line, column } = locate(place)
  return `${file}:${line}:${column}`
}

function findLineStarts(content: string): number[] {
  const starts = [0]
  for (let at = content.indexOf('\n'); at >= 0; at = content.indexOf('\n', at + 1)) starts.push(at + 1)
  return starts
}
