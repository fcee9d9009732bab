import { invalid, SECONDS } from '../base/errors'
import type { TweenFunction } from '../base/tween-world'
import { type Column, isColumn } from './column'
import { ColumnSource } from './column-source'

/** A number that is given with each play. */
export class Param<Name extends string = string> {
  /** Keeps a plain `{ name }` from passing as one. */
  declare private readonly brand: true

  constructor(readonly name: Name) {}
}

/**
 * Where a number comes from: itself, a column read at the target's id, a `param`, or a function.
 *
 * @example
 * const slideTo = (x: Source) => to(Position, { x }, { duration: 0.5 })
 */
export type Source = number | Column | Param | TweenFunction<number>

/**
 * A number that each `playTween` or `queueTween` supplies in `params`.
 *
 * @example
 * const slide = to(Position, { x: param('x') }, { duration: 0.5 })
 * playTween(world, eid, slide, { params: { x: 40 } })
 */
export function param<Name extends string = string>(name: Name): Param<Name> {
  if (typeof name !== 'string' || name === '')
    throw invalid("a param's name", 'a string that is not empty', name)
  return new Param(name)
}

/** A source as `Input.check` gives it. */
export type Checked = number | ColumnSource | Param | TweenFunction<number>

export function isSource(value: unknown): value is Source | Checked {
  return typeof value === 'number' || value instanceof Param || isLive(value)
}

/** Whether a source is read from the game, and so not before it is needed. */
export function isLive(source: unknown): boolean {
  return typeof source === 'function' || source instanceof ColumnSource || isColumn(source)
}

/** A use for numbers, such as a field's value or a duration. It checks them. */
export class Input {
  constructor(
    readonly name: string,
    readonly least = -Number.MAX_VALUE,
    private readonly wanted = least === 0 ? SECONDS : 'a finite number',
  ) {}

  check(source: unknown): Checked {
    if (typeof source === 'number') return this.accepts(source) ? source : this.refuse('', source)
    if (isSource(source)) return isColumn(source) ? new ColumnSource(source) : source
    throw invalid(
      this.name,
      `a number${this.least === 0 ? ' of seconds' : ''}, a column, a param or a function`,
      source,
    )
  }

  accepts(value: unknown): boolean {
    return Number.isFinite(value) && (value as number) >= this.least
  }

  refuse(origin: string, value: unknown): never {
    throw invalid(this.name + origin, this.wanted, value)
  }
}
