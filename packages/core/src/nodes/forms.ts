// A game may make an action for each tween. Once their numbers are in their blocks, the tweens of steps that differ
// in nothing else share one, and the rest are short-lived garbage.

import { ColumnField } from '../fields/column-field'
import type { Field } from '../fields/field'
import { type Leaf, Track } from './track'

/** By their first fields, the latest last. The bound is for games that compute their eases. */
const forms = new WeakMap<Field, Leaf[]>()
const MOST_FORMS = 64

/** The first step that differed from this one in its numbers alone. Its duration must be a number. */
export function formOf(step: Leaf): Leaf {
  const { tracks } = step
  const known = forms.get(tracks[0].field) ?? []
  const { easing } = tracks[0]
  for (let i = known.length - 1; i >= 0; i--)
    if (known[i].tracks[0].easing === easing && areAlike(known[i].tracks, tracks)) return known[i]
  if (tracks.every(isPlain)) forms.set(tracks[0].field, [...known.slice(1 - MOST_FORMS), step])
  return step
}

/** A form outlives its tweens, so it must hold on to none of the game's own objects. */
export function isPlain({ constructor: kind, field, easing, hasSources }: Track): boolean {
  return kind === Track && field instanceof ColumnField && !hasSources && easing.curve !== undefined
}

function areAlike(form: readonly Track[], tracks: readonly Track[]): boolean {
  let isAlike = form.length === tracks.length
  for (let i = 0; isAlike && i < tracks.length; i++) {
    const one = form[i]
    const other = tracks[i]
    isAlike =
      one.field === other.field &&
      one.easing === other.easing &&
      one.relative === other.relative &&
      typeof one.from === typeof other.from &&
      typeof one.to === typeof other.to
  }
  return isAlike
}
