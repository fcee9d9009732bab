import { invalid, isSeconds, SECONDS, show } from '../errors'
import { type Column, isColumn, pastTheEnd } from '../fields/column'
import type { Play } from '../tweens/play-context'
import type { Playhead } from '../tweens/playhead'
import type { TweenFunction } from '../world/tween-world'

/** A number that is given with each play. */
export class Param {
  /** Keeps a plain `{ name }` from passing as one. */
  declare private readonly brand: true

  constructor(readonly name: string) {}
}

/** Where a number comes from: itself, a column read at the target's id, a `param`, or a function. */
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
    throw invalid("A param's name", 'a string that is not empty', name)
  return new Param(name)
}

export function isSource(value: unknown): value is Source {
  return typeof value === 'number' || typeof value === 'function' || value instanceof Param || isColumn(value)
}

/** A source, with what its number is for. It delivers the number to one word of a tween's block. */
export class Input {
  /** NaN unless the source is a number. */
  readonly constant: number = Number.NaN
  /** Whether it is read from the game, and so not before it is needed. */
  readonly isLive: boolean
  private readonly param: string | undefined = undefined
  private readonly column: Column | undefined = undefined
  private readonly compute: TweenFunction<number> | undefined = undefined

  constructor(
    private readonly name: string,
    source: unknown,
    private readonly isDuration = false,
  ) {
    if (typeof source === 'number') this.constant = this.accepts(source) ? source : this.refuse('', source)
    else if (source instanceof Param) this.param = source.name
    else if (isColumn(source)) this.column = source
    else if (typeof source === 'function') this.compute = source as TweenFunction<number>
    else
      throw invalid(
        name,
        `a number${isDuration ? ' of seconds' : ''}, a column, a param or a function`,
        source,
      )
    this.isLive = this.column !== undefined || this.compute !== undefined
  }

  /** Stores the number, or NaN if it is live. */
  prepare(play: Play, address: number): void {
    const { words } = play.runtime.arena
    const { param, column } = this
    words[address] = this.constant
    if (param !== undefined) {
      const value = play.params?.[param]
      if (value === undefined) throw missingParam(param, play.params)
      words[address] = this.accepts(value) ? value : this.refuse(`, from params.${param},`, value)
    } else if (column !== undefined && play.index >= column.length && !Array.isArray(column)) {
      throw pastTheEnd(`the column given for ${this.name}`, play.eid, column.length)
    }
  }

  /** Stores the number if it is live. */
  read(head: Playhead, address: number): void {
    const { column, compute } = this
    if (column instanceof Float32Array) head.words[address] = column[head.index]
    else if (column instanceof Float64Array) head.words[address] = column[head.index]
    else if (column !== undefined) this.store(head, address, column[head.index])
    else if (compute !== undefined) {
      const { world, tweens } = head.runtime
      this.store(head, address, compute(world, head.eid, tweens.data.get(head.slot)))
    } else return
    const stored = head.words[address]
    if (!(stored < Infinity && (this.isDuration ? stored >= 0 : stored > -Infinity)))
      this.refuseRead(head, stored)
  }

  private store(head: Playhead, address: number, value: unknown): void {
    if (typeof value !== 'number' && typeof value !== 'bigint') this.refuseRead(head, value)
    head.words[address] = Number(value)
  }

  private accepts(value: unknown): boolean {
    return this.isDuration ? isSeconds(value) : Number.isFinite(value)
  }

  private refuseRead(head: Playhead, value: unknown): never {
    this.refuse(`, from its ${this.column ? 'column' : 'function'} for entity ${head.eid},`, value)
  }

  private refuse(origin: string, value: unknown): never {
    throw invalid(this.name + origin, this.isDuration ? SECONDS : 'a finite number', value)
  }
}

function missingParam(name: string, params: object | undefined): Error {
  const given = params ? `params is ${show(params)}` : 'no params were given'
  return new TypeError(`The param '${name}' is missing: ${given}. Pass { params: { ${name}: … } }.`)
}
