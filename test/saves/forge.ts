// Takes saves apart and puts them together as docs/save-format.md has it, without the library.
import { crc32 } from 'node:zlib'

const HEADER = 20

/** The table of things, and the stream of numbers, with NaN for an absent one. */
export function unpack(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  let at = HEADER + view.getUint32(16, true)
  const table = JSON.parse(new TextDecoder().decode(bytes.subarray(HEADER, at)))
  const readers = [
    () => Number.NaN,
    () => {
      let zigzag = 0
      for (let scale = 1, more = true; more; scale *= 128) {
        more = bytes[at] >= 128
        zigzag += (bytes[at++] % 128) * scale
      }
      return zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2
    },
    ...[4, 8].map((size) => () => {
      at += size
      return view[`getFloat${size * 8}`](at - size, true)
    }),
  ]
  const numbers = []
  while (at < bytes.length) {
    const storages = bytes[at++]
    for (let shift = 0; shift < 8; shift += 2) numbers.push(readers[(storages >> shift) & 3]())
  }
  return { table, numbers }
}

/** With a checksum that matches, so that only the reader's own checks stand in its way. */
export function pack({ table, numbers }) {
  const parts = [Buffer.from(typeof table === 'string' ? table : JSON.stringify(table))]
  for (let first = 0; first < numbers.length; first += 4) {
    const four = numbers.slice(first, first + 4)
    parts.push(
      Buffer.of(four.reduce((bits, number, i) => bits | ((Number.isNaN(number) ? 0 : 3) << (i * 2)), 0)),
    )
    parts.push(Buffer.from(Float64Array.from(four.filter((number) => !Number.isNaN(number))).buffer))
  }
  const bytes = Buffer.concat([Buffer.from('BTWN'), Buffer.alloc(HEADER - 4), ...parts])
  bytes.writeUInt32LE(1, 4)
  bytes.writeUInt32LE(bytes.length, 12)
  bytes.writeUInt32LE(parts[0].length, 16)
  return reseal(bytes)
}

export function reseal(bytes) {
  new DataView(bytes.buffer, bytes.byteOffset).setUint32(8, crc32(bytes.subarray(12)), true)
  return bytes
}

const ODD_NUMBERS = [Number.NaN, 0, 1, 2, 3, 4, 5, -1, 0.5, 1e-300, 1e9, 2 ** 32, 1e300, -1e300, Infinity]
const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  1e300,
  '',
  '__proto__',
  'constructor',
  [],
  {},
  [[]],
  { $: 1 },
  { $: 1e9 },
]

/** The same save with a few of its numbers, bytes or values changed. */
export function mutate(bytes, random) {
  const any = (choices) => choices[random(choices.length)]
  if (random(8) === 0) {
    const copy = bytes.slice()
    copy[16 + random(copy.length - 16)] = random(256)
    return reseal(copy)
  }
  const { table, numbers } = unpack(bytes)
  for (let left = 1 + random(2); left > 0; left--) {
    const at = random(numbers.length)
    const kind = random(12)
    if (kind < 6) numbers[at] = any(ODD_NUMBERS)
    else if (kind < 8) numbers[at] = any(numbers)
    else if (kind < 10) numbers[at] += any([1, -1, 0.25])
    else if (kind === 10) numbers.splice(at, 1)
    else {
      let holder = table
      let key = any(Object.keys(holder))
      while (
        Object.keys(Object(holder[key])).length > 0 &&
        typeof holder[key] === 'object' &&
        random(6) > 0
      ) {
        holder = holder[key]
        key = any(Object.keys(holder))
      }
      holder[key] = random(3) === 0 ? { $: 1 + random(table.length) } : structuredClone(any(ODD_VALUES))
    }
  }
  return pack({ table, numbers })
}
