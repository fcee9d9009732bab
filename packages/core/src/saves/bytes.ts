// A stream of numbers. Before each four comes a byte with two bits for each, which say how it is stored.
import { damaged } from './faults'

enum Storage {
  /** NaN, which takes no more room. */
  Absent = 0,
  /** Zigzag, in seven bits a byte. */
  Whole = 1,
  Float32 = 2,
  Float64 = 3,
}

/** A whole number below this, which is 2^41, takes at most six bytes. */
const WHOLE = 0x200_0000_0000
/** A number and the byte before it. */
const LONGEST = 9

export class Writer {
  private bytes = new Uint8Array(256)
  private view = new DataView(this.bytes.buffer)
  private length = 0
  private storages = 0
  private shift = 8

  get written(): Uint8Array {
    return this.bytes.subarray(0, this.length)
  }

  number(value: number): void {
    if (this.length + LONGEST > this.bytes.length) this.grow()
    if (this.shift === 8) {
      this.storages = this.length++
      this.shift = 0
    }
    if (!Number.isNaN(value)) this.bytes[this.storages] |= this.store(value) << this.shift
    this.shift += 2
  }

  private store(value: number): Storage {
    if (Number.isInteger(value) && Math.abs(value) < WHOLE && !Object.is(value, -0)) {
      let rest = value < 0 ? -2 * value - 1 : 2 * value
      for (; rest >= 128; rest = Math.floor(rest / 128)) this.bytes[this.length++] = rest | 128
      this.bytes[this.length++] = rest
      return Storage.Whole
    }
    const isShort = Math.fround(value) === value
    if (isShort) this.view.setFloat32(this.length, value, true)
    else this.view.setFloat64(this.length, value, true)
    this.length += isShort ? 4 : 8
    return isShort ? Storage.Float32 : Storage.Float64
  }

  private grow(): void {
    const bytes = new Uint8Array(this.bytes.length * 2)
    bytes.set(this.bytes)
    this.bytes = bytes
    this.view = new DataView(bytes.buffer)
  }
}

export class Reader {
  private readonly view: DataView
  private at = 0
  /** Those of the present four that are left, under a bit that marks their end. */
  private storages = 1

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  }

  get isAtEnd(): boolean {
    return this.at === this.bytes.length
  }

  /** No more numbers than this are left. */
  get mostLeft(): number {
    return (this.bytes.length - this.at + 1) * 4
  }

  number(): number {
    if (this.storages === 1) this.storages = this.bytes[this.take(1)] | 256
    const storage = this.storages & 3
    this.storages >>= 2
    if (storage === Storage.Absent) return Number.NaN
    if (storage === Storage.Whole) return this.whole()
    return storage === Storage.Float32
      ? this.view.getFloat32(this.take(4), true)
      : this.view.getFloat64(this.take(8), true)
  }

  /** Reads so many numbers that are finite or absent. */
  fill(numbers: Float64Array, count: number): void {
    for (let i = 0; i < count; i++) {
      numbers[i] = this.number()
      if (Math.abs(numbers[i]) === Infinity) throw damaged('a number in it is not finite')
    }
  }

  private whole(): number {
    const first = this.bytes[this.take(1)]
    let half = (first & 127) >> 1
    for (let byte = first, scale = 64; byte >= 128; scale *= 128) {
      if (scale >= WHOLE) throw damaged('a number in it is too long')
      byte = this.bytes[this.take(1)]
      half += (byte & 127) * scale
    }
    return first & 1 ? -half - 1 : half
  }

  /** Gives the place of the next `count` bytes. */
  private take(count: number): number {
    if (this.at + count > this.bytes.length) throw damaged('its numbers end too early')
    this.at += count
    return this.at - count
  }
}
