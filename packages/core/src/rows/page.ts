import type { Easing } from '../eases/ease'
import { Kind } from '../fields/channel'
import { lengthened } from '../storage/table'
import type { Batch } from './lane'
import type { MotionRows } from './motion'

/** Up to a kernel's chunk of rows. A row is a step that is moving some fields of one entity. */
export class Page implements MotionRows<unknown, Float32Array | Float64Array> {
  count = 0
  /** Interpolations in a row that found it empty. */
  idle = 0
  /** Numbers per row in `values`. */
  readonly stride: number
  /** A [start, rate] pair for each row: progress is (now − start) × rate. */
  timing: Float64Array
  /** A [from, to] pair for each channel of each row, or a motion's numbers. */
  values: Float32Array | Float64Array
  /** The entity's index, or −1 for a hole. */
  indices: Int32Array
  /** A [slot of the tween, address of the step] pair for each row. */
  authors: Int32Array
  /** Used where the batch has no easing of its own. */
  readonly easings: Easing[] = []
  /** Used where it has a motion. */
  readonly shapes: unknown[] = []

  constructor(
    readonly id: number,
    readonly batch: Batch,
    capacity: number,
  ) {
    this.stride = batch.stride
    this.timing = new Float64Array(capacity * 2)
    this.values = new (batch.kind === Kind.Float32 ? Float32Array : Float64Array)(capacity * this.stride)
    this.indices = new Int32Array(capacity)
    this.authors = new Int32Array(capacity * 2)
  }

  grow(capacity: number): void {
    this.timing = lengthened(this.timing, capacity * 2)
    this.values = lengthened(this.values, capacity * this.stride)
    this.authors = lengthened(this.authors, capacity * 2)
    this.indices = lengthened(this.indices, capacity)
  }

  /** Of a row that goes along a line. */
  easingOf(row: number): Easing {
    return this.batch.easing ?? this.easings[row]
  }

  jumpsAt(row: number): boolean {
    return (this.batch.motion ?? this.easingOf(row)).jumps
  }

  /** Overwrites `row` with a row of a page of the same batch. */
  copy(row: number, source: Page, sourceRow: number): void {
    const { stride } = this
    for (let i = 0; i < stride; i++) this.values[row * stride + i] = source.values[sourceRow * stride + i]
    for (let i = 0; i < 2; i++) {
      this.timing[row * 2 + i] = source.timing[sourceRow * 2 + i]
      this.authors[row * 2 + i] = source.authors[sourceRow * 2 + i]
    }
    this.indices[row] = source.indices[sourceRow]
    if (this.batch.motion) this.shapes[row] = source.shapes[sourceRow]
    else if (!this.batch.easing) this.easings[row] = source.easings[sourceRow]
  }
}
