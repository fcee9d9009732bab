import type { Curve, RowKernel } from '@bitecs-tween/kernel'

/**
 * Maps progress, from 0 to 1, to the share of the way that a value has gone.
 *
 * @example
 * const thereAndBack: EaseFunction = (t) => 4 * t * (1 - t)
 */
export type EaseFunction = (t: number) => number

type Family = 'quad' | 'cubic' | 'quart' | 'quint' | 'sine' | 'expo' | 'circ' | 'back' | 'elastic' | 'bounce'
type Form = 'In' | 'Out' | 'InOut'
type CssKeyword = 'ease' | 'ease-in' | 'ease-out' | 'ease-in-out' | 'step-start' | 'step-end'

/**
 * A built-in ease, back or elastic with parameters, a CSS easing function, or any function.
 *
 * @example
 * const eases: Ease[] = ['quadOut', 'backOut(2)', 'steps(4)', (t) => t * t]
 */
export type Ease =
  | 'linear'
  | 'smoothstep'
  | `${Family}${Form}`
  | `${'back' | 'elastic'}${Form}(${string})`
  | CssKeyword
  | `${'cubic-bezier' | 'steps' | 'linear'}(${string})`
  | EaseFunction

/** An ease in the form that the engine runs. */
export interface Easing {
  /** Set where it runs for a whole page of rows at once, beginning in a kernel. It then ends at 1. */
  readonly curve?: Curve
  /** Finishes what the kernel has made of its first `count` shares. */
  reshape?(kernel: RowKernel, count: number): void
  /** What it was parsed from, for a save. */
  text?: string
  /** Its jumps are moments, so it is sampled a moment ahead. */
  readonly jumps: boolean
  /** Replaces the progress at `values[i]`, which lies in 0 to 1, by its eased value. May throw. */
  apply(values: Float64Array, i: number): void
}

/** No ease may leave ±this, which keeps the write loops free of a check for overflow. */
export const EASE_LIMIT = 1e6
