import { Table } from './table'

/** Large blocks are rounded up to one of eight sizes per doubling, so that freed ones find new users. */
function roundedSize(size: number): number {
  if (size <= 16) return size
  const grain = 1 << (28 - Math.clz32(size))
  return (size + grain - 1) & -grain
}

function sizeClass(rounded: number): number {
  if (rounded <= 16) return rounded
  const shift = 28 - Math.clz32(rounded)
  return shift * 8 + (rounded >> shift)
}

/** Blocks of numbers in one array. Address 0 means none. Allocating may replace `words`. */
export class Arena extends Table {
  words = new Float64Array(0)
  private top = 1
  /** The first free block of each size class. Its first word holds the address of the next. */
  private readonly freed: number[] = new Array(256).fill(0)

  /** The block's words hold whatever was left in them. */
  allocate(size: number): number {
    const rounded = roundedSize(size)
    const kind = sizeClass(rounded)
    let address = this.freed[kind]
    if (address !== 0) {
      this.freed[kind] = this.words[address] | 0
    } else {
      address = this.top
      this.include(address + rounded)
      this.top += rounded
    }
    return address
  }

  free(address: number, size: number): void {
    const kind = sizeClass(roundedSize(size))
    this.words[address] = this.freed[kind]
    this.freed[kind] = address
  }
}
