import { invalid, isSeconds, SECONDS, show } from '../errors'
import { type Column, isColumn, pastTheEnd } from '../fields/column'
import { ColumnSource } from '../fields/column-source'
import type { Play } from '../tweens/play-context'
import type { Playhead } from '../tweens/playhead'
import type { TweenFunction } from '../world/tween-world'

/** A number that is given with each play. */
export class Param {
  /** Keeps a plain `{ name }` from passing as one. */
  declare private readonly brand: true

  constructor(readonly name: string) {}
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
export function param(name: string): Param {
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

/** A use for numbers, such as a field's value or a duration. It checks them, and puts them in a tween's block. */
export class Input {
  constructor(
    private readonly name: string,
    private readonly isDuration = false,
  ) {}

  check(source: unknown): Checked {
    if (typeof source === 'number' && !this.accepts(source)) this.refuse('', source)
    if (isSource(source)) return isColumn(source) ? new ColumnSource(source) : source
    throw invalid(
      this.name,
      `a number${this.isDuration ? ' of seconds' : ''}, a column, a param or a function`,
      source,
    )
  }

  /** Stores the source's number, or NaN if it is live. */
  prepare(source: Checked, play: Play, address: number): void {
    const { words } = play.runtime.arena
    words[address] = typeof source === 'number' ? source : Number.NaN
    if (source instanceof ColumnSource) {
      const column = play.hasWorld && source.current(play.runtime)
      if (play.hasTarget && ArrayBuffer.isView(column) && play.index >= column.length)
        throw pastTheEnd(`the column that gives ${this.name}`, play.eid, column.length)
    } else if (source instanceof Param) {
      const value = (play.options.params as Record<string, number> | undefined)?.[source.name]
      if (value === undefined && !play.hasWorld && !this.isDuration) return
      if (value === undefined) throw missingParam(source.name, play.options.params)
      words[address] = this.accepts(value) ? value : this.refuse(`, from params.${source.name},`, value)
    }
  }

  /** Stores the source's number if it is live. */
  read(source: Checked, head: Playhead, address: number): void {
    if (typeof source === 'number' || source instanceof Param) return
    const live = source instanceof ColumnSource ? source.current(head.runtime) : source
    if (live instanceof Float32Array) {
      // Read apart from the rest: a number that could be anything would be boxed.
      const value = live[head.placeIn(live)]
      head.words[address] = value
      if (value < Infinity && value > -Infinity && (value >= 0 || !this.isDuration)) return
    }
    this.readAny(live, head, address)
  }

  private readAny(source: Column | TweenFunction<number>, head: Playhead, address: number): void {
    const isFunction = typeof source === 'function'
    const given: unknown = isFunction ? head.ask(source) : source[head.placeIn(source)]
    const value = typeof given === 'bigint' ? Number(given) : given
    if (!this.accepts(value))
      this.refuse(`, from its ${isFunction ? 'function' : 'column'} for entity ${head.eid},`, value)
    head.words[address] = value as number
  }

  private accepts(value: unknown): boolean {
    return this.isDuration ? isSeconds(value) : Number.isFinite(value)
  }

  private refuse(origin: string, value: unknown): never {
    throw invalid(this.name + origin, this.isDuration ? SECONDS : 'a finite number', value)
  }
}

function missingParam(name: string, params: object | undefined): Error {
  return new TypeError(
    `The param '${name}' is missing: params is ${show(params)}. Pass { params: { ${name}: … } }.`,
  )
}
