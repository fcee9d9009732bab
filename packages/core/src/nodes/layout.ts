// A game may make an action for each tween. Those that differ only in their numbers share all the rest.

import { ColumnField } from '../fields/column-field'
import type { Field } from '../fields/field'
import type { Checked } from '../fields/source'
import { Track } from './track'

/** What a step knows of its tracks, apart from their numbers. */
export class Layout {
  readonly fields: readonly Field[]
  /** Whether any track has a `from`. */
  readonly hasStarts: boolean
  readonly runsGameCode: boolean

  constructor(readonly tracks: readonly Track[]) {
    this.fields = tracks.map(({ field }) => field)
    this.hasStarts = tracks.some(({ from }) => from !== undefined)
    this.runsGameCode = tracks.some(
      ({ field, from, to }) =>
        !(field instanceof ColumnField) || typeof from === 'function' || typeof to === 'function',
    )
  }
}

/** By their first fields, the latest last. The bound is for games that compute their eases. */
const layouts = new WeakMap<Field, Layout[]>()
const MOST_ALIKE = 64

/** In a shared layout, each track has NaN in place of a number. */
export function layoutOf(tracks: readonly Track[]): Layout {
  const known = layouts.get(tracks[0].field) ?? []
  for (let i = known.length - 1; i >= 0; i--) if (fits(known[i].tracks, tracks)) return known[i]
  // A copy has no spare room.
  if (!tracks.every(isShareable)) return new Layout(tracks.slice())
  const layout = new Layout(
    tracks.map(
      ({ found, field, easing, from, to, relative }) =>
        new Track(found, field, easing, blank(from), blank(to), relative),
    ),
  )
  layouts.set(tracks[0].field, [...known.slice(1 - MOST_ALIKE), layout])
  return layout
}

/** It must hold on to none of the game's own objects. */
function isShareable(track: Track): boolean {
  const { field, easing, from = 0, to = 0 } = track
  const hasNumbers = typeof from === 'number' && typeof to === 'number'
  return (
    track.constructor === Track &&
    field instanceof ColumnField &&
    hasNumbers &&
    easing.kernelCurve !== undefined
  )
}

function blank(source: Checked | undefined): number | undefined {
  return source === undefined ? source : Number.NaN
}

function fits(shared: readonly Track[], tracks: readonly Track[]): boolean {
  let isAlike = shared[0].easing === tracks[0].easing && shared.length === tracks.length
  for (let i = 0; isAlike && i < tracks.length; i++) {
    const one = shared[i]
    const other = tracks[i]
    isAlike =
      one.field === other.field &&
      one.easing === other.easing &&
      one.relative === other.relative &&
      one.constructor === other.constructor &&
      typeof one.from === typeof other.from &&
      typeof one.to === typeof other.to
  }
  return isAlike
}

/** A step's words after its length, as each tween begins with them: its tracks' numbers, and otherwise NaN. */
export function numbersOf(tracks: readonly Track[]): number[] {
  const numbers = new Array<number>(tracks[tracks.length - 1].end - 1)
  for (let i = 0; i < tracks.length; i++) {
    const { found, start, goal, from, to } = tracks[i]
    numbers[start - 1] = typeof from === 'number' ? from : Number.NaN
    numbers[goal - 1] = typeof to === 'number' ? to : Number.NaN
    numbers[found - 1] = Number.NaN
  }
  return numbers
}
