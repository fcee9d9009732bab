import { CHUNK, type SimdKernel } from '@bitecs-tween/kernel'
import { MOST_PARTS, scatter, type WrittenRows } from './scatter'
import { writeLines } from './write-lines'

/** Where the values of a page go, if its lane needs none of the game's code. */
export interface Outlet {
  /** Undefined on the JavaScript back end. */
  readonly kernel: SimdKernel | undefined
  /** Scratch for a motion's values, on their way to `scatter`. */
  readonly values: Float64Array
  /** Writes `values`, which has `width` for each row. False, part of the way, at one that is out of the ordinary. */
  scatter(rows: WrittenRows, width: number): boolean
  /** Works out and writes rows of lines, of `size` numbers each. False, part of the way, if it cannot. */
  writeLines(rows: WrittenRows, shares: Float64Array, size: number): boolean
}

/** Writes straight into the game's arrays. */
class Columns implements Outlet {
  readonly values: Float64Array

  constructor(readonly kernel: SimdKernel | undefined) {
    this.values = kernel?.values ?? new Float64Array(CHUNK * MOST_PARTS)
  }

  scatter(rows: WrittenRows, width: number): boolean {
    return scatter(rows, this.values, width)
  }

  writeLines(rows: WrittenRows, shares: Float64Array, size: number): boolean {
    return writeLines(rows, shares, size)
  }
}

/** By back end. */
const outlets: Outlet[] = []

export function columnsOutlet(kernel: SimdKernel | undefined): Outlet {
  outlets[kernel ? 1 : 0] ??= new Columns(kernel)
  return outlets[kernel ? 1 : 0]
}
