import type { Action, Ease, Source } from 'bitecs-tween'
import type { NumberKind } from '../reading/numbers'

/**
 * A `strategy` element, as it is compiled. Reading a value that is missing or bad notes a problem and goes on.
 * An attribute that the strategy never asks about is reported as unknown.
 *
 * @example
 * const blink: Strategy = (step) => to(Sprite, { flash: 1 }, { duration: step.value('duration', 'notNegative') })
 */
export interface SchemeStep {
  /** The tick length of its group, in seconds. */
  readonly tick: number
  /** The end point that the caller gives as `to`. */
  readonly end: { readonly x: Source; readonly y: Source }
  /** Names the items of `param` in order, so that they are read as attributes are. */
  nameParams(...names: string[]): void
  has(name: string): boolean
  text(name: string): string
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
 * const spin: Strategy = () => ({ lasting: (seconds) => turn(seconds), once: () => turn(1) })
 */
export interface OpenStrategy {
  /** Beside bounded siblings, the last of which ends after `seconds`. */
  lasting(seconds: number): Action
  /** In a serial group. Also in a parallel one with no bounded sibling, unless it has `loop`. */
  once(): Action
  loop?(): Action
}

/**
 * Turns a `strategy` element into an action when its file is loaded. What it throws is listed as a problem of
 * that element. The one named `frame` is run before its siblings, and may give their `tick` in seconds.
 *
 * @example
 * const roll: Strategy = (step) => {
 *   step.nameParams('steps', 'degrees')
 *   const steps = step.number('steps', 'count')
 *   return by(Sprite, { angle: steps * step.number('degrees') }, { duration: steps * step.tick })
 * }
 */
export type Strategy = (step: SchemeStep) => Action | OpenStrategy | { readonly tick: number }

/**
 * A path of `move`. Its third parameter is the step's `amount`.
 *
 * @example
 * const drop: Path = (step, duration) => to(Position, step.end, { duration, ease: 'bounceOut' })
 */
export type Path = (step: SchemeStep, duration: number) => Action
