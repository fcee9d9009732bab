import { Table } from './table'

/** Small blocks have a class for each size. Larger ones are rounded up to a power of two, to find more users. */
function sizeClass(size: number): number {
  return size <= 64 ? size : 96 - Math.clz32(size - 1)
}

/** Blocks of numbers in one array. Address 0 means none. Allocating may replace `words`. */
export class Arena extends Table {
  words = new Float64Array(0)
  /** No block lies beyond this. */
  top = 1
  /** The first free block of each size class. Its first word holds the address of the next. */
  private readonly freed: number[] = new Array(96).fill(0)

  /**
   * The block's words hold whatever was left in them.
   * @param likely How many such blocks will probably be needed.
   */
  allocate(size: number, likely = 0): number {
    const kind = sizeClass(size)
    let address = this.freed[kind]
    if (address !== 0) {
      this.freed[kind] = this.words[address] | 0
    } else {
      const rounded = size <= 64 ? size : 1 << (kind - 64)
      address = this.top
      this.include(address + rounded, likely * rounded)
      this.top += rounded
    }
    return address
  }

  free(address: number, size: number): void {
    const kind = sizeClass(size)
    this.words[address] = this.freed[kind]
    this.freed[kind] = address
  }
}
