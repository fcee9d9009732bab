import { Table } from './table'

/** Small blocks have a class for each size. Larger ones are rounded up to a power of two, to find more users. */
function sizeClass(size: number): number {
  return size <= 64 ? size : 96 - Math.clz32(size - 1)
}

function rounded(size: number): number {
  return size <= 64 ? size : 1 << (sizeClass(size) - 64)
}

/** Blocks of numbers in one array. Address 0 means none. Allocating may replace `words`. */
export class Arena extends Table {
  words = new Float64Array(0)
  /** No block lies beyond this. */
  top = 1
  /** The words of the blocks that are in use. */
  taken = 0
  /** The first free block of each size class. Its first word holds the address of the next. */
  private readonly freed: number[] = new Array(96).fill(0)
  /** The stretches that `trim` found free, as pairs of an end and a start. The lowest is the last. */
  private readonly gaps: number[] = []
  /** A block that is freed beyond this is not used again, so that the next `trim` can drop it. */
  private ceiling = Infinity

  /** The block's words hold whatever was left in them. */
  allocate(size: number, likely?: { readonly likelyRows: number }): number {
    const kind = sizeClass(size)
    let address = this.freed[kind]
    if (address !== 0) this.freed[kind] = this.words[address] | 0
    else address = this.carve(rounded(size), likely?.likelyRows ?? 0)
    this.taken += size
    return address
  }

  free(address: number, size: number): void {
    const kind = sizeClass(size)
    this.taken -= size
    if (address > this.ceiling) return
    this.words[address] = this.freed[kind]
    this.freed[kind] = address
  }

  /** Drops what lies beyond the last of the blocks in use, and hands out the lowest of the rest first. */
  trim(blocks: [address: number, size: number][], leastCapacity: number): void {
    const { gaps } = this
    this.freed.fill(0)
    gaps.length = 0
    this.top = 1
    for (const [address, size] of blocks.sort((a, b) => a[0] - b[0])) {
      if (address > this.top) gaps.push(this.top, address)
      this.top = address + rounded(size)
    }
    gaps.reverse()
    this.ceiling = this.taken * 3
    this.shrink(Math.max(this.top, leastCapacity))
  }

  private carve(size: number, likely: number): number {
    const { gaps } = this
    while (gaps.length > 0 && gaps[gaps.length - 1] + size > gaps[gaps.length - 2]) gaps.length -= 2
    const address = gaps.length > 0 ? gaps[gaps.length - 1] : this.top
    if (gaps.length > 0) gaps[gaps.length - 1] += size
    else {
      this.include(address + size, likely * size)
      this.top += size
    }
    if (address > this.ceiling) this.ceiling = Infinity
    return address
  }
}
