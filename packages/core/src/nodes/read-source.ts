// How a source's number gets into a tween's block.

import { show } from '../base/errors'
import { pastTheEnd } from '../fields/column'
import { ColumnSource } from '../fields/column-source'
import { type Checked, type Input, Param } from '../fields/source'
import type { Play } from '../runtime/play-context'
import type { Playhead } from '../runtime/playhead'

/** When the tween is made: stores the source's number, or NaN if it is live. */
export function prepareSource(input: Input, source: Checked, play: Play, address: number): void {
  play.runtime.arena.words[address] = typeof source === 'number' ? source : Number.NaN
  if (source instanceof ColumnSource) {
    if (!play.hasTarget) return
    const column = source.current(play.runtime)
    if (play.index >= column.length && !Array.isArray(column))
      throw pastTheEnd(`the column that gives ${input.name}`, play.eid, column.length)
  } else if (source instanceof Param) prepareParam(input, source, play, address)
}

function prepareParam(input: Input, { name }: Param, play: Play, address: number): void {
  const { params } = play.options
  const value = (params as Record<string, number> | undefined)?.[name]
  if (value === undefined && !play.hasWorld && !input.isDuration) return
  if (value === undefined) {
    throw new TypeError(
      `The param '${name}' is missing: params is ${show(params)}. Pass { params: { ${name}: … } }.`,
    )
  }
  play.runtime.arena.words[address] = input.accepts(value)
    ? value
    : input.refuse(`, from params.${name},`, value)
}

/** When it is needed: stores the source's number if it is live. */
export function readSource(input: Input, source: Checked, head: Playhead, address: number): void {
  if (source instanceof ColumnSource) {
    const column = source.current(head.runtime)
    if (column instanceof Float32Array) {
      // Read apart from the rest: a number that could be anything would be boxed.
      const value = column[head.placeIn(column)]
      head.words[address] = value
      if (value < Infinity && value > -Infinity && (value >= 0 || !input.isDuration)) return
    }
    store(input, column[head.placeIn(column)], 'column', head, address)
  } else if (typeof source === 'function') store(input, head.ask(source), 'function', head, address)
}

function store(input: Input, given: unknown, origin: string, head: Playhead, address: number): void {
  const value = typeof given === 'bigint' ? Number(given) : given
  if (!input.accepts(value)) input.refuse(`, from its ${origin} for entity ${head.eid},`, value)
  head.words[address] = value as number
}
