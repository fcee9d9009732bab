/** A built-in ease: a family and form from constants.ts, and the family's parameters. */
export interface Curve {
  readonly family: number
  readonly form: number
  /** Back: the overshoot. Elastic: the amplitude. */
  readonly a: number
  /** Elastic: swings per unit of progress. */
  readonly b: number
  /** Elastic: the phase at the end, in turns. */
  readonly c: number
}

/** A curve from 0 to 1 as cubics of uneven length. */
export interface PieceTable {
  /** For each piece: where it begins, and four terms in powers of the distance from there. Then Infinity. */
  readonly pieces: Float64Array
  /** For x times the last bucket, rounded: the place in `pieces` of a piece that is not beyond x. */
  readonly buckets: Int32Array
}

/** Turns the times of up to CHUNK rows into eased progress. It keeps nothing between chunks, so all worlds share one. */
export interface RowKernel {
  /** Input: element 0 is the present time. A number passed as an argument would be boxed. */
  readonly time: Float64Array
  /** The eased progress of each row. */
  readonly shares: Float64Array
  /** Fills `shares` from the first `count` [start, rate] pairs of `timing`. */
  ease(timing: Float64Array, count: number, curve: Curve): void
  /** Takes each of `shares` through a further curve. */
  reshape(table: PieceTable, count: number): void
}
