import { LARGEST_FILE } from '../limits'
import { Text } from '../problems/place'
import type { Problems } from '../problems/problems'
import { invalid, show } from '../problems/wording'

/**
 * A file's text, or its bytes. Bytes are read in the file's own encoding.
 *
 * @example
 * const source: SchemeSource = await (await fetch('ui.xml')).arrayBuffer()
 */
export type SchemeSource = string | ArrayBufferView | ArrayBuffer

export const TOO_LARGE = `The file is larger than the limit of ${LARGEST_FILE >> 20} MiB. Split it into several.`

const DECLARED = /<\?xml\s[^>]*?encoding\s*=\s*["']\s*([^"'>]*?)\s*["']/i
const HEAD = 2048

/** Undefined, with a problem, if the source is too large or its bytes are not text. */
export function decode(file: string, source: SchemeSource, problems: Problems): Text | undefined {
  const refuse = (cause: string, before = ''): undefined => {
    const text = toText(file, before)
    problems.add({ text, offset: text.content.length }, cause)
  }
  const data = typeof source === 'string' ? source : toBytes(source)
  if (data.length > LARGEST_FILE) return refuse(TOO_LARGE)
  if (typeof data === 'string') return toText(file, data)

  const encoding = encodingOf(data)
  let decoder: TextDecoder
  try {
    decoder = new TextDecoder(encoding, { fatal: true })
  } catch {
    return refuse(`The encoding ${show(encoding)} is not supported. Save the file as UTF-8.`)
  }
  const sound = data.subarray(0, findForeignByte(data, /ascii/i.test(encoding) ? 'ascii' : decoder.encoding))
  try {
    if (sound.length === data.length) return toText(file, decoder.decode(data))
  } catch {
    // The decoder does not say where.
  }
  return refuse(
    `The bytes here are not valid ${encoding}. Save the file as UTF-8, ` +
      'or declare the encoding that it has, as in <?xml version="1.0" encoding="GBK"?>.',
    new TextDecoder(encoding).decode(sound).split('\uFFFD', 1)[0],
  )
}

/** Bytes that an encoding never has, but that Node's decoder for it lets through. */
const FOREIGN: Readonly<Record<string, (byte: number) => boolean>> = {
  gbk: (byte) => byte === 0xff,
  big5: (byte) => byte === 0xff || byte === 0x80,
  ascii: (byte) => byte >= 0x80,
}

function findForeignByte(bytes: Uint8Array, encoding: string): number | undefined {
  const index = encoding in FOREIGN ? bytes.findIndex(FOREIGN[encoding]) : -1
  return index < 0 ? undefined : index
}

function toText(file: string, content: string): Text {
  return new Text(file, content.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n'))
}

function toBytes(source: unknown): Uint8Array {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
  // Not instanceof, since a buffer may come from another frame.
  if (Object.prototype.toString.call(source) === '[object ArrayBuffer]')
    return new Uint8Array(source as ArrayBuffer)
  throw invalid('A scheme', 'text, a Uint8Array or an ArrayBuffer', source)
}

/** The first bytes outrank the declaration, which editors leave as it was when they convert a file. */
function encodingOf(bytes: Uint8Array): string {
  const head = String.fromCharCode(...bytes.subarray(0, HEAD))
  if (head.startsWith('\xFF\xFE\0\0') || head.startsWith('\0\0\xFE\xFF')) return 'UTF-32'
  if (head.startsWith('\xFE\xFF') || bytes[0] === 0) return 'UTF-16BE'
  if (head.startsWith('\xFF\xFE') || bytes[1] === 0) return 'UTF-16LE'
  const declared = head.startsWith('\xEF\xBB\xBF') ? undefined : DECLARED.exec(head)?.[1]
  return declared === undefined || /^(utf-?16|unicode)/i.test(declared) ? 'UTF-8' : declared
}
