import { ADDRESSES_AT, CHUNK, SHAPES_AT, SHAPES_LENGTH } from './constants'

/** A full store is emptied only once it has been asked for so many rows, or too many shapes would be copied in each tick. */
const PATIENCE = SHAPES_LENGTH / 4

/** What rows have in common, such as a route, and the kernel may have a copy of. */
export class KernelShape {
  /** The store's, when it was last asked for a copy. */
  era = 0
  /** Of that copy, or 0 if there is none. */
  address = 0
}

/**
 * The kernel's copies of shapes, so that one loop serves rows that each have another. It holds on to no shape, and so
 * cannot tell which are still in use: it drops all copies when it is full, and those that are needed come back.
 */
export class ShapeStore {
  /** Views of the kernel's whole memory. */
  readonly numbers: Float64Array
  readonly integers: Int32Array
  private readonly addresses: Int32Array
  /** What all of them are, or −1. */
  private common = -1
  private era = 1
  private used = 0
  private isFull = false
  private rowsAsked = 0

  constructor(memory: WebAssembly.Memory) {
    this.numbers = new Float64Array(memory.buffer)
    this.integers = new Int32Array(memory.buffer)
    this.addresses = new Int32Array(memory.buffer, ADDRESSES_AT, CHUNK)
  }

  /**
   * Tells the loops where the shapes of some rows are.
   * @param copier Gives the place of a new copy in `numbers`, or 0.
   */
  locate<Shape extends KernelShape>(
    rows: { readonly count: number; readonly shapes: readonly Shape[]; readonly hasOneShape: boolean },
    copier: { copy(shape: Shape, store: ShapeStore): number },
  ): void {
    const { count, shapes, hasOneShape } = rows
    if (this.rowsAsked < PATIENCE) this.rowsAsked += count
    else if (this.isFull) this.clear()
    const { addresses, era } = this
    for (let row = 0, end = hasOneShape ? 1 : count; row < end; row++) {
      const shape = shapes[row]
      if (shape.era !== era) {
        shape.address = copier.copy(shape, this) * 8
        shape.era = era
      }
      addresses[row] = shape.address
    }
    if (hasOneShape && addresses[0] !== this.common) addresses.fill(addresses[0])
    this.common = hasOneShape ? addresses[0] : -1
  }

  /** The place in `numbers` of room for so many, or 0. */
  allocate(size: number): number {
    const { used } = this
    if (used + size > SHAPES_LENGTH) {
      this.isFull = true
      return 0
    }
    this.used += size
    return SHAPES_AT / 8 + used
  }

  private clear(): void {
    this.era++
    this.used = this.rowsAsked = 0
    this.isFull = false
  }
}
