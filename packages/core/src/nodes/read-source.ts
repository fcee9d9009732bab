// How a source's number gets into a tween's block.

import { show } from '../base/errors'
import { pastTheEnd } from '../fields/column'
import { ColumnSource } from '../fields/column-source'
import type { Checked, Input, Param } from '../fields/source'
import type { Play } from '../runtime/play-context'
import type { Playhead } from '../runtime/playhead'

/** When the tween is made: stores the source's number, or NaN if it is live. */
export function prepareSource(input: Input, source: Checked, play: Play, address: number): void {
  const { runtime } = play
  runtime.arena.words[address] = typeof source === 'number' ? source : Number.NaN
  if (typeof source === 'number') return
  if (isColumnSource(source)) {
    if (play.hasTarget && play.index >= source.current(runtime).length) checkLength(input, source, play)
  } else if (typeof source === 'object') prepareParam(input, source, play, address)
}

function checkLength(input: Input, source: ColumnSource, { runtime, eid }: Play): void {
  const column = source.current(runtime)
  if (!Array.isArray(column)) throw pastTheEnd(`the column that gives ${input.name}`, eid, column.length)
}

function prepareParam(input: Input, { name }: Param, play: Play, address: number): void {
  const { params } = play.options
  const value = (params as Record<string, number> | undefined)?.[name]
  if (value === undefined && !play.hasWorld && input.least < 0) return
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
  if (typeof source === 'number') return
  if (isColumnSource(source)) readColumn(input, source, head, address)
  else if (typeof source === 'function') store(input, head.ask(source), 'function', head, address)
}

function readColumn(input: Input, source: ColumnSource, head: Playhead, address: number): void {
  const column = source.current(head.runtime)
  const { floats } = source
  const { eid, index } = head
  if (eid === index && index < floats.length) {
    // Read apart from the rest: a number that could be anything would be boxed.
    const value = floats[index]
    head.words[address] = value
    if (value >= input.least && value < Infinity) return
  }
  store(input, column[head.placeIn(column)], 'column', head, address)
}

/** `instanceof` walks the chain of prototypes, which takes ten times as long. */
function isColumnSource(source: object): source is ColumnSource {
  return source.constructor === ColumnSource
}

function store(input: Input, given: unknown, origin: string, head: Playhead, address: number): void {
  const value = typeof given === 'bigint' ? Number(given) : given
  if (!input.accepts(value)) input.refuse(`, from its ${origin} for entity ${head.eid},`, value)
  head.words[address] = value as number
}
