/** An attribute as the file has it. */
export interface WrittenAttribute {
  readonly name: string
  readonly offset: number
  /** From its opening quote to the next such quote, wherever that is. Empty if it has no opening quote. */
  readonly quoted: string
  readonly end: number
}

const TAG_NAME = /<[^\s/<>]*/y
const ATTRIBUTE = /(\s*)([^\s=/<>"']+)(?:\s*=\s*("[^"]*"?|'[^']*'?))?/y

/** The attributes of the start tag at `start`, which need not be well-formed. The parser keeps no places for them. */
export function* attributesAt(content: string, start: number): Generator<WrittenAttribute> {
  TAG_NAME.lastIndex = start
  if (!TAG_NAME.test(content)) return
  for (let end = TAG_NAME.lastIndex; ; ) {
    ATTRIBUTE.lastIndex = end
    const match = ATTRIBUTE.exec(content)
    if (!match) return
    const [all, blanks, name, quoted = ''] = match
    const offset = end + blanks.length
    end += all.length
    yield { name, offset, quoted, end }
  }
}
