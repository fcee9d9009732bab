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

/** Turns times into eased progress. It keeps nothing between calls, so all worlds share one. */
export interface EaseKernel {
  /** Input: element 0 is the present time. A number passed as an argument would be boxed. */
  readonly time: Float64Array
  /** Output: a value for each row. */
  readonly eased: Float64Array
  /** Eases the first `count` [start, rate] pairs of `timing`, which holds at most CHUNK of them. */
  run(timing: Float64Array, count: number, curve: Curve): void
}
