import { invalid, isObject } from '../base/errors'
import { isAccessor } from '../fields/accessor-field'
import { follow, isColumn } from '../fields/column'
import type { Field } from '../fields/field'
import { FieldPath, fieldMakers } from '../fields/field-path'
import { LONGEST_PATH, type Path } from './names'

/** Throws unless it is a short list of keys, none of which leads to a prototype. */
export function checkKeys(keys: unknown): Path {
  const isKey = (key: unknown): boolean =>
    typeof key === 'string' && key !== '__proto__' && key !== 'constructor'
  if (Array.isArray(keys) && keys.length <= LONGEST_PATH && keys.every(isKey)) return keys
  throw invalid("a field's path", "a list of a component's keys", keys)
}

function pathOf(root: FieldPath, keys: Path): FieldPath {
  return keys.reduce((path, key) => path.child(key), root)
}

/**
 * @param path Leads from `holder` to an array or a number. For an accessor, which is its own holder, it is only what to call it.
 * @param inner In an array of objects, leads from an item to the number.
 */
export function makeField(holder: unknown, path: Path, inner: Path | undefined): Field {
  if (!isObject(holder)) throw invalid('a component', 'an object or an array', holder)
  const fromKey = fieldMakers.get(holder)
  if (fromKey) return fromKey(path.join('.'))
  const array = follow(holder, path)
  if (typeof array === 'number' && !inner && !path.includes('length'))
    return pathOf(FieldPath.of(holder), path).member(follow(holder, path.slice(0, -1)) as object)
  if (isAccessor(holder)) return pathOf(FieldPath.of(holder), path).accessor(holder)
  if (!(inner ? Array.isArray(array) && inner.length > 0 : isColumn(array)))
    throw invalid(`the field '${path.join('.')}'`, 'a number or an array indexed by entity', array)
  const found = pathOf(FieldPath.of(holder), path)
  return inner ? pathOf(found, inner).property(found) : found.column(array as object)
}
