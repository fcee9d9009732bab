// A save's header, and the two parts that follow it.
import { invalid } from '../base/errors'
import { damaged, messageOf } from './faults'

const VERSION = 1
const MOST_BYTES = 2 ** 26

/** "BTWN". */
const MAGIC = 0x4e575442

/** The place of each of the header's 32-bit words. */
enum Header {
  Magic = 0,
  Version = 4,
  /** Of all that follows it. */
  Checksum = 8,
  Length = 12,
  TextLength = 16,
  Size = 20,
}

export interface Contents {
  /** The table of things, as JSON. */
  readonly text: string
  readonly numbers: Uint8Array
}

export function seal({ text, numbers }: Contents): Uint8Array<ArrayBuffer> {
  const encoded = new TextEncoder().encode(text)
  const length = Header.Size + encoded.length + numbers.length
  if (length > MOST_BYTES) throw tooLarge(length, ' Save its entities in several parts.')
  const bytes = new Uint8Array(length)
  const view = new DataView(bytes.buffer)
  bytes.set(encoded, Header.Size)
  bytes.set(numbers, Header.Size + encoded.length)
  view.setUint32(Header.Magic, MAGIC, true)
  view.setUint32(Header.Version, VERSION, true)
  view.setUint32(Header.Length, length, true)
  view.setUint32(Header.TextLength, encoded.length, true)
  view.setUint32(Header.Checksum, crc32(bytes.subarray(Header.Length)), true)
  return bytes
}

export function unseal(given: unknown): Contents {
  const bytes = toBytes(given)
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  if (bytes.length > MOST_BYTES) throw tooLarge(bytes.length, '')
  if (bytes.subarray(0, 4).some((byte, i) => byte !== ((MAGIC >> (i * 8)) & 255)))
    throw new TypeError('The bytes are not a save of saveTweens: they do not begin with BTWN.')
  if (bytes.length < Header.Size) throw new RangeError(`The save is cut short: it has ${bytes.length} bytes.`)
  const version = view.getUint32(Header.Version, true)
  if (version === 0) throw damaged('it has no version')
  if (version > VERSION) {
    throw new RangeError(
      `The save has format ${version}, from a later version. This bitecs-tween reads format ${VERSION}. Upgrade it.`,
    )
  }
  const length = view.getUint32(Header.Length, true)
  if (bytes.length < length)
    throw new RangeError(`The save is cut short: it has ${bytes.length} of its ${length} bytes.`)
  if (bytes.length > length) throw damaged(`${bytes.length - length} bytes follow its end`)
  if (view.getUint32(Header.Checksum, true) !== crc32(bytes.subarray(Header.Length)))
    throw damaged('its checksum does not match')
  const textEnd = Header.Size + view.getUint32(Header.TextLength, true)
  if (textEnd > length) throw damaged('its table is longer than itself')
  return { text: decode(bytes.subarray(Header.Size, textEnd)), numbers: bytes.subarray(textEnd) }
}

function toBytes(given: unknown): Uint8Array {
  if (ArrayBuffer.isView(given)) return new Uint8Array(given.buffer, given.byteOffset, given.byteLength)
  if (given instanceof ArrayBuffer) return new Uint8Array(given)
  throw invalid('bytes', 'a Uint8Array from saveTweens', given)
}

function decode(bytes: Uint8Array): string {
  try {
    // A copy, since a browser decodes no shared memory.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes.slice())
  } catch (error) {
    throw damaged(`its table is not text (${messageOf(error)})`)
  }
}

function tooLarge(length: number, advice: string): Error {
  return new RangeError(`The save has ${length} bytes, which is past the limit of 64 MiB.${advice}`)
}

let remainders: Int32Array | undefined

/** The CRC-32 of zip and PNG. */
export function crc32(bytes: Uint8Array): number {
  remainders ??= Int32Array.from({ length: 256 }, (_, byte) => {
    let rest = byte
    for (let bit = 0; bit < 8; bit++) rest = (rest >>> 1) ^ (rest & 1 ? 0xedb88320 : 0)
    return rest
  })
  const table = remainders
  let crc = -1
  for (let i = 0; i < bytes.length; i++) crc = (crc >>> 8) ^ table[(crc ^ bytes[i]) & 255]
  return ~crc >>> 0
}
