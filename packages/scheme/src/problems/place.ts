/** The text of a file, in which every line ends in a line feed. */
export class Text {
  private lineStarts: number[] | undefined = undefined

  constructor(
    readonly file: string,
    readonly content: string,
  ) {}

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
}

export function showPlace({ text, offset }: Place): string {
  const { line, column } = text.locate(offset)
  return `${text.file}:${line}:${column}`
}

function findLineStarts(content: string): number[] {
  const starts = [0]
  for (let at = content.indexOf('\n'); at >= 0; at = content.indexOf('\n', at + 1)) starts.push(at + 1)
  return starts
}
