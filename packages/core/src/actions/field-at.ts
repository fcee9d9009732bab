import { NO_EASING } from '../eases/built-in'
import type { Field } from '../fields/field'
import { FieldPath, fieldMakers } from '../fields/field-path'
import { TrackBuilder } from './values'

/** A component's field by its key, with dots for a nested one. Undefined is for a component that is itself a field. */
export function fieldAt(component: object, key: string | undefined): Field {
  const keys =
    key === undefined ? [] : fieldMakers.has(component) || key in component ? [key] : key.split('.')
  const builder = new TrackBuilder('to', NO_EASING)
  builder.add(
    component,
    keys.reduceRight<unknown>((inner, outer) => ({ [outer]: inner }), 0),
    FieldPath.of(component),
  )
  return builder.tracks[0].field
}
