import { tracksOf } from '../actions/to'
import type { Values } from '../actions/values'
import { NO_EASING } from '../eases/built-in'
import type { Ease } from '../eases/ease'
import { Stops } from '../eases/stops'
import type { Track } from '../nodes/track'

/** Tracks for a kind of step that has no use for `through`. */
export function tracksWithoutStops(kind: string, component: unknown, values: unknown, ease?: Ease): Track[] {
  const tracks = tracksOf('to', component, values, ease)
  const odd = tracks.find(({ easing }) => easing instanceof Stops)
  if (odd) throw new TypeError(`${kind} takes no through, but ${odd.field.name} has one.`)
  return tracks
}

/** Tracks for a kind of step whose fields have no eases of their own either. */
export function tracksWithoutEases(kind: string, component: unknown, values: unknown): Track[] {
  const tracks = tracksWithoutStops(kind, component, values)
  const odd = tracks.find(({ easing }) => easing !== NO_EASING)
  if (odd) throw new TypeError(`${kind} takes no ease for a single field, but ${odd.field.name} has one.`)
  return tracks
}

/** Values that are bare sources. */
export type Sources<Component> = Values<Component, 'through' | 'ease' | 'from' | 'by'>

/** Tracks whose values are bare sources. */
export function sourceTracks(kind: string, component: unknown, values: unknown): Track[] {
  const tracks = tracksWithoutEases(kind, component, values)
  const odd = tracks.find(({ from, relative }) => from !== undefined || relative)
  if (odd) throw new TypeError(`${kind} takes no from or by, but ${odd.field.name} has one.`)
  return tracks
}
