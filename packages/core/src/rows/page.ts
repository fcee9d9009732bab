import { lengthened } from '../base/table'
import { MOMENT } from '../base/time'
import type { Easing } from '../eases/ease'
import type { Channel } from '../fields/channel'
import type { Claims } from '../fields/claims'
import type { Batch } from './lane'
import type { MotionRows } from './motion'
import type { WrittenRows } from './outlet'

/** Up to a kernel's chunk of rows. A row is a step that is moving some fields of one entity. */
export class Page implements MotionRows<unknown>, WrittenRows {
  count = 0
  /** Interpolations in a row that found it empty. */
  idle = 0
  /** A [start, rate] pair for each row: progress is (now − start) × rate. */
  timing = new Float64Array(0)
  /** The motion's numbers for each row. For a compact one they are Float32s, whatever the type says. */
  values: Float64Array
  /** The entity's index, or −1 for a hole. */
  indices = new Int32Array(0)
  /** A [slot of the tween, address of the step] pair for each row. */
  authors = new Int32Array(0)
  /** Used where the batch has no easing of its own. */
  readonly easings: Easing[] = []
  /** Used where its motion has shapes. */
  readonly shapes: unknown[] = []
  /** Used where its lane has none: each row then moves other objects. */
  readonly channels: (readonly Channel[])[] = []

  /** True only if its rows all have the same shape, or none. */
  hasOneShape = true

  constructor(
    readonly id: number,
    readonly batch: Batch,
    capacity: number,
  ) {
    this.values = new (batch.motion.isCompact ? Float32Array : Float64Array)(0) as Float64Array
    this.grow(capacity)
  }

  grow(capacity: number): void {
    this.timing = lengthened(this.timing, capacity * 2)
    this.values = lengthened(this.values, capacity * this.batch.motion.size)
    this.authors = lengthened(this.authors, capacity * 2)
    this.indices = lengthened(this.indices, capacity)
  }

  setShape(row: number, shape: unknown): void {
    const { shapes } = this
    this.hasOneShape = shapes.length === 0 || (this.hasOneShape && shape === shapes[0])
    shapes[row] = shape
  }

  channelsOf(row: number): readonly Channel[] {
    return this.channels.length > 0 ? this.channels[row] : this.batch.lane.channels
  }

  /** The part of its motion that a row has for a field. */
  partOf(row: number, claims: Claims): number {
    const channels = this.channelsOf(row)
    let place = 0
    while (channels[place].claims !== claims) place++
    return this.batch.parts[place]
  }

  easingOf(row: number): Easing {
    return this.batch.easing ?? this.easings[row]
  }

  jumpsAt(row: number): boolean {
    return this.batch.motion.jumps || this.easingOf(row).jumps
  }

  /** Replaces the time at `times[i]` by a row's progress then. */
  toProgress(row: number, times: Float64Array, i: number): void {
    const { timing } = this
    const progress = (times[i] + (this.jumpsAt(row) ? MOMENT : 0) - timing[row * 2]) * timing[row * 2 + 1]
    times[i] = progress > 0 ? Math.min(progress, 1) : 0
  }

  /** Overwrites `row` with a row of a page of the same batch. */
  copy(row: number, source: Page, sourceRow: number): void {
    const { size } = this.batch.motion
    for (let i = 0; i < size; i++) this.values[row * size + i] = source.values[sourceRow * size + i]
    for (let i = 0; i < 2; i++) {
      this.timing[row * 2 + i] = source.timing[sourceRow * 2 + i]
      this.authors[row * 2 + i] = source.authors[sourceRow * 2 + i]
    }
    this.indices[row] = source.indices[sourceRow]
    if (this.shapes.length > 0) this.setShape(row, source.shapes[sourceRow])
    if (this.easings.length > 0) this.easings[row] = source.easings[sourceRow]
    if (this.channels.length > 0) this.channels[row] = source.channels[sourceRow]
  }
}
