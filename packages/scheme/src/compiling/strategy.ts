import type { Action, Ease, Source } from 'bitecs-tween'
import type { NumberKind } from '../reading/numbers'

/**
 * A `strategy` element, as it is compiled. Reading a value that is missing or bad notes a problem and goes on.
 * An attribute that the strategy never asks about is reported as unknown.
 *
 * @example
 * const vanish = (step: SchemeStep) => to(Sprite, { alpha: 0 }, { duration: step.value('duration', 'notNegative') })
 */
export interface SchemeStep {
  /** The tick length of its group, in seconds. */
  readonly tick: number
  /** The end point that the caller gives as `to`. */
  readonly end: { readonly x: Source; readonly y: Source }
  /** Names the items of `param` in order, so that they are read as attributes are. */
  nameParams(...names: string[]): void
  /** Whether the attribute or item is there, and not empty. */
  has(name: string): boolean
  /** Its text, trimmed. */
  text(name: string): string
  /** Its number. `kind` is `any` by default. */
  number(name: string, kind?: NumberKind): number
  /** A number, or a `$name` that the game supplies. */
  value(name: string, kind?: NumberKind): Source
  /** The attribute `ease`, if it is there. */
  ease(): Ease | undefined
  /** The length of the frame sequence of the entity's image. */
  frameCount(): number
}

/**
 * A strategy with no length of its own. Its group picks one of these.
 *
 * @example
 * const drift = (duration: number) => by(Position, { x: 40 * duration }, { duration })
 * const open: OpenStrategy = { lasting: drift, once: () => drift(1) }
 */
export interface OpenStrategy {
  /** Beside bounded siblings, the last of which ends after `seconds`. */
  lasting(seconds: number): Action
  /** In a serial group. Also in a parallel one with no bounded sibling, unless it has `loop`. */
  once(): Action
  /** In a parallel group with no bounded sibling. */
  loop?(): Action
}

/**
 * Turns a `strategy` element into an action when its file is loaded. What it throws is listed as a problem of
 * that element. The one named `frame` is run before its siblings, and may give their `tick` in seconds.
 *
 * @example
 * const slide: Strategy = (step) => {
 *   step.nameParams('steps', 'pixels')
 *   const steps = step.number('steps', 'count')
 *   return by(Position, { x: steps * step.number('pixels') }, { duration: steps * step.tick })
 * }
 */
export type Strategy = (step: SchemeStep) => Action | OpenStrategy | { readonly tick: number }

/**
 * A path of `move`. Its third parameter is the step's `amount`.
 *
 * @example
 * const drop: MovePath = (step, duration) => to(Position, step.end, { duration, ease: 'bounceOut' })
 */
export type MovePath = (step: SchemeStep, duration: number) => Action
