import { getEncoding } from 'encoding-sniffer/sniffer'
import { LARGEST_FILE } from '../limits'
import { Text } from '../problems/place'
import type { Problems } from '../problems/problems'
import { invalid } from '../problems/wording'

/**
 * A file's text, or its bytes. Bytes are read in the file's own encoding.
 *
 * @example
 * const source: SchemeSource = await (await fetch('ui.xml')).arrayBuffer()
 */
export type SchemeSource = string | ArrayBufferView | ArrayBuffer

export const TOO_LARGE = `The file is larger than the limit of ${LARGEST_FILE >> 20} MiB. Split it into several.`

const UNMARKED =
  'The file seems to be UTF-16 without a byte order mark (BOM), or UTF-32. Save it as UTF-8, or as UTF-16 with a BOM.'

/** Undefined, with a problem, if the source is too large or is not text. */
export function decode(file: string, source: SchemeSource, problems: Problems): Text | undefined {
  const data = typeof source === 'string' ? source : toBytes(source)
  const { content, fault } =
    data.length > LARGEST_FILE ? { content: '', fault: TOO_LARGE } : toCharacters(data)
  const text = new Text(file, content.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n'))
  if (text.content.slice(0, 2).includes('\0')) problems.add({ text, offset: 0 }, UNMARKED)
  else if (fault) problems.add({ text, offset: text.content.length }, fault)
  else return text
  return undefined
}

/** With a fault, the content is what comes before it. */
function toCharacters(data: string | Uint8Array): { content: string; fault?: string } {
  if (typeof data === 'string') return { content: data }
  /*! Includes encoding-sniffer, Copyright (c) 2022 Felix Boehm, and @exodus/bytes, Copyright (c) 2024-2025 Exodus Movement. Both are under the MIT licence. */
  const encoding = getEncoding(afterBlanks(data), { defaultEncoding: 'UTF-8' })
  let decoder: TextDecoder
  try {
    decoder = new TextDecoder(encoding, { fatal: true })
  } catch {
    return { content: '', fault: 'The declared encoding is not supported. Save the file as UTF-8.' }
  }
  try {
    return { content: decoder.decode(data) }
  } catch {
    return {
      // The strict decoder does not say where.
      content: new TextDecoder(encoding).decode(data).split('\uFFFD', 1)[0],
      fault:
        `The bytes here are not valid ${encoding}. Save the file as UTF-8, ` +
        'or begin it with the encoding that it has, as in <?xml version="1.0" encoding="GBK"?>.',
    }
  }
}

/** The sniffer sees a declaration only at the very start. In UTF-16BE, a character begins with its zero. */
function afterBlanks(bytes: Uint8Array): Uint8Array {
  const first = bytes.findIndex((byte) => byte > 0x20)
  return bytes.subarray(bytes[0] === 0 ? first - 1 : first)
}

function toBytes(source: unknown): Uint8Array {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
  // Not instanceof, since a buffer may come from another frame.
  if (Object.prototype.toString.call(source) === '[object ArrayBuffer]')
    return new Uint8Array(source as ArrayBuffer)
  throw invalid('A scheme', 'text, a Uint8Array or an ArrayBuffer', source)
}
